// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/blocks.json
// needs: blocks
import { BlockPermutation, BlockTypes, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => overworld().setBlockType(at(0, 70, 0), "mine:mithril"));
  show(() => BlockPermutation.resolve("mine:mithril"));
  show(() => BlockTypes.get("mine:mithril"));
});

//> Error: Block type mine:mithril not found.
//> Error: Failed to resolve block "mine:mithril".
//> undefined
