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
  source.setItem(0, new ItemStack("coal", 3));
  target.setItem(5, new ItemStack("coal", 20));
  source.moveItem(0, 5, target);
  console.log(`${label(source.getItem(0))}, ${label(target.getItem(5))}`);
});

//> empty, 3 minecraft:coal
