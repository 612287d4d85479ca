// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/block-inventory.json
// needs: blocks, inventories
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
function chest(x = 0) {
  const block = overworld().getBlock({ x, y: 70, z: 0 });
  block.setType("minecraft:chest");
  return block.getComponent("minecraft:inventory").container;
}
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const box = chest();
  for (const slot of [27, -2]) show(() => box.getItem(slot));
});

//> Error: Invalid container slot provided '27'. Maximum slot is '26'.
//> ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [0]. Value: -2, Argument min: 0
