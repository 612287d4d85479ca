import { ItemStack, world } from "@minecraft/server";
import { expect, sim, test } from "beforehand/test";
import { at, heard, hooks, overworld, put } from "./scripts/main.js";

const HERE = at(1, 64, 1);

test.each([
  ["playerEmote", (player) => ({ player, personaPieceId: "wave" })],
  ["messageReceive", (player) => ({ player, id: "a:b", message: "hi" })],
  ["packSettingChange", () => ({ settingName: "a:size", settingValue: 3 })],
  ["soundCompleted", () => ({ soundInstanceId: "1" })],
  ["tripWireTrip", (player) => ({ block: put("trip_wire", HERE), isPowered: true, sources: [player] })],
  ["entityHurt", (player) => ({ hurtEntity: player, damage: 2, damageSource: { cause: "fall" } })],
  [
    "playerCancelBreakingBlock",
    (player) => {
      const block = put("stone", HERE);
      return { player, block, blockPermutation: block.permutation, breakProgress: 0.5, face: "Up", heldItemStack: new ItemStack("stick") };
    },
  ],
])("%s reaches its listeners with its fields", async (name, make) => {
  const [events, fields] = [heard(name), make(sim.join("Alex"))];
  sim.raise(name, fields);
  await sim.tick();
  expect(events).toMatchObject([fields]);
});

test("a block implies its dimension and its piston", async () => {
  const events = heard("pistonActivate");
  sim.raise("pistonActivate", { block: put("piston", HERE), isExpanding: true });
  await sim.tick();
  expect([events[0].dimension.id, events[0].piston.block.location]).toEqual(["minecraft:overworld", HERE]);
});

test("a method reads the field of its name", async () => {
  const events = heard("projectileHitBlock");
  const blockHit = { block: put("stone", HERE), face: "Up", faceLocation: at(0.5, 1, 0.5) };
  const projectile = overworld().spawnEntity("arrow", at(9, 90, 9));
  sim.raise("projectileHitBlock", { dimension: overworld(), hitVector: at(0, -1, 0), location: HERE, projectile, blockHit });
  await sim.tick();
  expect(events[0].getBlockHit()).toMatchObject(blockHit);
});

test("subscription options apply", async () => {
  const [hurtEntity, causes] = [sim.join("Alex"), []];
  world.afterEvents.entityHurt.subscribe((event) => causes.push(event.damageSource.cause), { allowedDamageCauses: ["fall"] });
  for (const cause of ["lava", "fall"]) sim.raise("entityHurt", { hurtEntity, damage: 1, damageSource: { cause } });
  await sim.tick();
  expect(causes).toEqual(["fall"]);
});

test("a hook runs for a pack's block", async () => {
  const fields = { powerLevel: 9, previousPowerLevel: 0, firstUpdate: false };
  sim.raise("onRedstoneUpdate", { block: put("test:pad", HERE), ...fields });
  await sim.tick();
  expect(hooks).toMatchObject([{ name: "onRedstoneUpdate", event: fields }]);
  expect(() => sim.raise("onRandomTick", { block: put("stone", HERE) })).toThrow("has no hooks");
});

test.each([
  ["playerEmot", {}, "did you mean playerEmote?"],
  ["playerEmote", { personaPieceID: "wave" }, "did you mean personaPieceId?"],
  ["playerEmote", { personaPieceId: 1 }, "takes string"],
  ["playerEmote", { personaPieceId: "wave" }, 'needs "player"'],
])("%s with %j is refused", (name, fields, message) => expect(() => sim.raise(name, fields)).toThrow(message));
