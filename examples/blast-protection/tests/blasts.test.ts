import { world } from "@minecraft/server";
import { beforeEach, expect, sim, test } from "beforehand/test";
import "../scripts/main";

const center = { x: 0.5, y: 64.5, z: 0.5 };
const [chest, dirt] = [{ x: 1, y: 64, z: 0 }, { x: -1, y: 64, z: 0 }];
const overworld = () => world.getDimension("overworld");

beforeEach(() => {
  overworld().setBlockType(chest, "minecraft:chest");
  overworld().setBlockType(dirt, "minecraft:dirt");
});

test("TNT takes the dirt and leaves the chest", () => {
  const blocks = sim.explode(center, 4).slots.impactedBlocks;

  expect(blocks?.base).toContainEqual(overworld().getBlock(chest));
  expect(overworld().getBlock(chest)?.typeId).toBe("minecraft:chest");
  expect(overworld().getBlock(dirt)?.isAir).toBe(true);
});

test("a creeper breaks nothing, and still hurts", () => {
  const alex = sim.join("Alex", { location: { x: 0.5, y: 64, z: 4.5 } });

  sim.explode(center, 3, { source: overworld().spawnEntity("minecraft:creeper", center) });

  expect(overworld().getBlock(dirt)?.typeId).toBe("minecraft:dirt");
  expect(alex.getComponent("minecraft:health")?.currentValue).toBeLessThan(20);
});
