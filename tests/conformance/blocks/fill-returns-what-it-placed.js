// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/5d2de551edb474f2fa0326783612c472bdcfed99/packages/parity/goldens/scripting/dimension-volumes.json
// needs: blocks
import { BlockVolume, world } from "@minecraft/server";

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
  const slab = new BlockVolume(at(0, 70, 0), at(3, 70, 1));
  const placed = overworld().fillBlocks(slab, "minecraft:stone");
  console.log(
    `${placed.constructor.name} of ${placed.getCapacity()}, corner ${overworld().getBlock(at(3, 70, 1)).typeId}`,
  );
  show(() => overworld().fillBlocks(slab, "mine:mithril"));
});

//> ListBlockVolume of 8, corner minecraft:stone
//> Error: Dimension.fillBlocks: Could not resolve passed in block [mine:mithril].
