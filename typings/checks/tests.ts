// Compiled, never run. Each `@ts-expect-error` is a mistake that must not compile.

import { GameMode, Player, world } from "@minecraft/server";
import { expect, sim, test, vi } from "beforehand/test";

test.skip.each([[1, "one"]])("%i", (number, word) => expect(word.repeat(number)).toBe("one"));

test("sim", async () => {
  const alex = sim.join("Alex", { gameMode: GameMode.Creative });
  const cow = world.getDimension("overworld").spawnEntity("minecraft:cow", alex.location);
  expect(alex).toBeInstanceOf(Player);
  expect(sim.hurt(cow, 1, { cause: "fall" }).slots.damage?.value.toFixed()).not.toBe("2");
  await expect(sim.tick()).resolves.toBeUndefined();
  vi.spyOn(alex, "hasTag").mockReturnValue(true);

  // @ts-expect-error: a cow cannot chat
  sim.chat(cow, "moo");
  // @ts-expect-error: there is no such cause
  sim.hurt(cow, 1, { cause: "falling" });
  // @ts-expect-error: a hurt has no duration
  expect(sim.hurt(cow, 1).slots.duration);
  // @ts-expect-error: there is no such status
  expect(sim.leave(alex).status === "cancelled");
  // @ts-expect-error: hasTag returns a boolean
  vi.spyOn(alex, "hasTag").mockReturnValue("yes");
});
