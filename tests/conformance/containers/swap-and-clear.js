// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/containers.json
// needs: blocks, inventories
import { ItemStack, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const label = (item) => (item ? `${item.amount} ${item.typeId}` : "empty");
function chest(x = 0) {
  const block = overworld().getBlock({ x, y: 70, z: 0 });
  block.setType("minecraft:chest");
  return block.getComponent("minecraft:inventory").container;
}

world.afterEvents.worldLoad.subscribe(() => {
  const [left, right] = [chest(0), chest(4)];
  left.setItem(1, new ItemStack("coal", 3));
  right.setItem(2, new ItemStack("bone", 4));
  left.swapItems(1, 2, right);
  console.log(`${label(left.getItem(1))}, ${label(right.getItem(2))}`);
  left.clearAll();
  console.log(`${left.emptySlotsCount} and ${right.emptySlotsCount} empty`);
});

//> 4 minecraft:bone, 3 minecraft:coal
//> 27 and 26 empty
