import { world } from "@minecraft/server";
import { beforeEach, expect, sim, test } from "beforehand/test";
import "../scripts/main";

const at = { x: 0, y: 64, z: 0 };

beforeEach(() => world.getDimension("overworld").setBlockType(at, "minecraft:chest"));

test("strangers cannot break chests", async () => {
  const alex = sim.join("Alex");

  expect(sim.breakBlock(alex, at).status).toBe("vetoed");
  await sim.tick(1);

  expect(sim.messages(alex)).toEqual(["This chest is claimed"]);
  expect(sim.sounds(alex)).toEqual(["note.bass"]);
});

test("builders can", () => {
  const sam = sim.join("Sam");
  sam.addTag("builder");

  expect(sim.breakBlock(sam, at).status).toBe("committed");
});
