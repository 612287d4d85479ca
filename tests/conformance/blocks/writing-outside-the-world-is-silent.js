// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
// needs: blocks
import { BlockPermutation, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  console.log(outcome(() => overworld().setBlockType(at(0, 500, 0), "stone")));
  console.log(
    outcome(() => overworld().setBlockPermutation(at(0, -90, 0), BlockPermutation.resolve("stone"))),
  );
});

//> allowed
//> allowed
