import { BlockVolume, ItemStack, world } from "@minecraft/server";
import { expect, sim, test } from "beforehand/test";
import { at, heard, hooks, overworld, put } from "./scripts/main.js";

const FAR = at(5000, 64, 5000);
const HOME = at(0, 64, 0);
const isLoaded = (location) => overworld().isChunkLoaded(location);

test("128 blocks around the origin of each dimension are loaded", () => {
  expect([at(128, 0, -128), at(144, 0, 0), at(0, 0, -129)].map(isLoaded)).toEqual([true, false, false]);
  expect(world.getDimension("nether").isChunkLoaded(HOME)).toBe(true);
});

test.each([
  ["setBlockType", () => overworld().setBlockType(FAR, "stone")],
  ["spawnEntity", () => overworld().spawnEntity("cow", FAR)],
  ["spawnItem", () => overworld().spawnItem(new ItemStack("apple"), FAR)],
  ["spawnParticle", () => overworld().spawnParticle("minecraft:heart_particle", FAR)],
  ["createExplosion", () => overworld().createExplosion(FAR, 1)],
  ["sim.breakBlock", () => sim.breakBlock(sim.join("Alex"), FAR)],
])("%s throws elsewhere", (_, reach) => expect(reach).toThrow("not in a chunk currently loaded"));

test("reads and commands find nothing there", () => {
  expect(overworld().getBlock(FAR)).toBeUndefined();
  expect(() => overworld().fillBlocks(new BlockVolume(FAR, FAR), "stone")).toThrow("unloaded chunk");
  const commands = ["summon cow 5000 64 5000", "setblock 5000 64 5000 stone"];
  expect(commands.map((line) => overworld().runCommand(line).successCount)).toEqual([0, 0]);
});

test("a far teleport loads chunks after a wait, and a walk at once", async () => {
  const alex = sim.join("Alex");
  alex.teleport(FAR);
  await sim.tick(4);
  expect([isLoaded(FAR), alex.isValid]).toEqual([false, true]);
  await sim.tick();
  expect(isLoaded(FAR)).toBe(true);
  sim.move(alex, at(6000, 64, 5000));
  expect([isLoaded(alex.location), isLoaded(FAR)]).toEqual([true, true]);
  await sim.tick(5);
  expect(isLoaded(FAR)).toBe(false);
});

test("entities leave with their chunk, and come back as they were", async () => {
  const alex = sim.join("Alex", { location: FAR });
  const [cow, block] = [overworld().spawnEntity("cow", FAR), put("chest", FAR)];
  const [removals, loads, seen] = [heard("entityRemove"), heard("entityLoad"), []];
  cow.addTag("daisy");
  world.beforeEvents.entityRemove.subscribe((event) => seen.push(event.removedEntity.getTags()));
  alex.teleport(HOME);
  await sim.tick(6);
  expect([cow.isValid, block.isValid, overworld().getEntities({ type: "cow" })]).toEqual([false, false, []]);
  expect([seen, removals.map((it) => it.removedEntityId)]).toEqual([[["daisy"]], [cow.id]]);
  alex.teleport(FAR);
  await sim.tick(6);
  expect(loads.map(({ entity }) => [entity.id, entity.getTags()])).toEqual([[cow.id, ["daisy"]]]);
  expect(block.typeId).toBe("minecraft:chest");
});

test("an entity that is sent to an unloaded chunk is unloaded", async () => {
  const cow = overworld().spawnEntity("cow", HOME);
  cow.teleport(FAR);
  await sim.tick();
  expect(cow.isValid).toBe(false);
  sim.loadChunks();
  expect(cow.isValid).toBe(true);
});

test("a ticking area loads after a wait, and ends when it is removed", async () => {
  const created = world.tickingAreaManager.createTickingArea("far", { dimension: overworld(), from: FAR, to: FAR });
  expect(isLoaded(FAR)).toBe(false);
  await created;
  expect(isLoaded(FAR)).toBe(true);
  world.tickingAreaManager.removeTickingArea("far");
  expect(isLoaded(FAR)).toBe(false);
});

test("the newest request for a chunk wins", () => {
  const cow = overworld().spawnEntity("cow", HOME);
  sim.loadChunks(FAR, at(5100, 0, 5000));
  sim.unloadChunks(FAR, FAR);
  sim.unloadChunks(HOME, HOME);
  expect([...[FAR, at(5100, 0, 5000), HOME].map(isLoaded), cow.isValid]).toEqual([false, true, false, false]);
  sim.join("Alex");
  expect([isLoaded(HOME), cow.isValid]).toEqual([true, true]);
});

test("fuses and ticking blocks wait while they are unloaded", async () => {
  const blasts = heard("explosion");
  overworld().spawnEntity("tnt", HOME);
  put("test:clock", at(15, 64, 15));
  await sim.tick();
  sim.unloadChunks(HOME, HOME);
  await sim.tick(100);
  expect([blasts, hooks]).toEqual([[], []]);
  sim.loadChunks(HOME, HOME);
  await sim.tick(78);
  expect([blasts.length, hooks.length > 0]).toEqual([0, true]);
  await sim.tick();
  expect(blasts).toHaveLength(1);
});
