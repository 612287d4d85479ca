// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/487aa8d3b20b6109b9f3b1e60127767ea0bd2560/packages/parity/goldens/scripting/block-members.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const label = (item) => (item ? `${item.amount} ${item.typeId}` : "empty");

world.afterEvents.worldLoad.subscribe(() => {
  const block = overworld().getBlock(at(0, 70, 0));
  for (const type of ["air", "water", "stone"]) {
    block.setType(type);
    console.log(
      `${type}: air ${block.isAir}, liquid ${block.isLiquid}, item ${label(block.getItemStack(2))}`,
    );
  }
});

//> air: air true, liquid false, item empty
//> water: air false, liquid true, item empty
//> stone: air false, liquid false, item 2 minecraft:stone
