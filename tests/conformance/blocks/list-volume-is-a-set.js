// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/block-volumes.json
import { ListBlockVolume, world } from "@minecraft/server";

const at = (x, y, z) => ({ x, y, z });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const points = new ListBlockVolume([at(1, 1, 1), at(1, 1, 1), at(2, 5, 1)]);
  console.log(`${points.getCapacity()} ${points.isInside(at(2, 5, 1))} ${points.isInside(at(1, 3, 1))}`);
  points.remove([at(1, 1, 1), at(2, 5, 1)]);
  show(() => points.getMin());
});

//> 2 true false
//> Error: Cannot get minimum location of empty block volume.
