// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
// needs: blocks
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const overworld = world.getDimension("overworld");
  overworld.setBlockType({ x: 0, y: 70, z: 0 }, "water");
  overworld.setBlockType({ x: 0, y: 71, z: 0 }, "short_grass");
  const start = { x: 0.5, y: 70.5, z: 0.5 };
  const liquids = { includeLiquidBlocks: true };
  console.log(overworld.getBlockFromRay(start, { x: 0, y: 1, z: 0 }, liquids).block.typeId);
  console.log(overworld.getBlockAbove(start, liquids).typeId);
});

//> minecraft:short_grass
//> minecraft:water
