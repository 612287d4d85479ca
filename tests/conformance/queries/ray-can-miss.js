// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
// needs: blocks
import { world } from "@minecraft/server";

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
  overworld().setBlockType(at(0, 70, 0), "minecraft:stone");
  show(() => overworld().getBlockFromRay(at(0.5, 85, 0.5), at(0, -1, 0), { maxDistance: 4 }));
  show(() => overworld().getBlockFromRay(at(0.5, 85, 0.5), at(0, 1, 0)));
});

//> undefined
//> undefined
