// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/block-volumes.json
import { BlockVolume, world } from "@minecraft/server";

const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const volume = new BlockVolume(at(4.9, 2, -0.5), at(1, 3, 1));
  console.log(`from ${xyz(volume.from)}, min ${xyz(volume.getMin())}, max ${xyz(volume.getMax())}`);
  console.log(`span ${xyz(volume.getSpan())}, capacity ${volume.getCapacity()}`);
  console.log(`${volume.isInside(at(4.5, 3.5, 1.5))} ${volume.isInside(at(5, 3, 1))}`);
  volume.translate(at(0, 10, 0));
  console.log(`moved to ${xyz(volume.to)}`);
});

//> from 4 2 -1, min 1 2 -1, max 4 3 1
//> span 4 2 3, capacity 24
//> true false
//> moved to 1 13 1
