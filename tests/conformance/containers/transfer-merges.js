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
  const [source, target] = [chest(0), chest(4)];
  source.setItem(0, new ItemStack("coal", 40));
  target.setItem(0, new ItemStack("coal", 40));
  console.log(`left over ${source.transferItem(0, target)}`);
  console.log([source.getItem(0), target.getItem(0), target.getItem(1)].map(label).join(", "));
});

//> left over undefined
//> empty, 64 minecraft:coal, 16 minecraft:coal
