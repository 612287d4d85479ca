// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/487aa8d3b20b6109b9f3b1e60127767ea0bd2560/packages/parity/goldens/scripting/block-members.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
// needs: blocks
import { BlockTypes, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  const type = BlockTypes.get("sand");
  overworld().setBlockType(at(0, 70, 0), type);
  console.log(`${type === BlockTypes.get("minecraft:sand")} ${overworld().getBlock(at(0, 70, 0)).type.id}`);
});

//> true minecraft:sand
