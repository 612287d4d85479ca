// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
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
  for (const radius of [0, 1001]) show(() => overworld().createExplosion(at(0, 70, 0), radius));
});

//> false
//> ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [1]. Value: 1001, Argument bounds: [0, 1000]
