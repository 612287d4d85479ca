// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/block-volumes.json
// needs: blocks
import { BlockVolume, world } from "@minecraft/server";

const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  console.log([...new BlockVolume(at(1, 1, 1), at(0, 0, 0)).getBlockLocationIterator()].map(xyz).join(", "));
});

//> 0 0 0, 1 0 0, 0 0 1, 1 0 1, 0 1 0, 1 1 0, 0 1 1, 1 1 1
