// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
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
  const box = chest();
  box.setItem(3, new ItemStack("coal", 8));
  box.getItem(3).amount = 1;
  console.log(label(box.getItem(3)));
  box.setItem(3);
  console.log(label(box.getItem(3)));
});

//> 8 minecraft:coal
//> empty
