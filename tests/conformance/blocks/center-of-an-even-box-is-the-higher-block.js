// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/block-volumes.json
// api: beta
import { BlockBoundingBoxUtils, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const { x, y, z } = BlockBoundingBoxUtils.getCenter({ min: { x: 0, y: 0, z: 0 }, max: { x: 2, y: 3, z: 4 } });
  console.log(x, y, z);
});

//> 1 2 2
