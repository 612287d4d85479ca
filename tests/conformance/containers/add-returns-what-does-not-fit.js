// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/0c325e00cd55cef81528e33ac83decc3a1adabbd/packages/parity/goldens/scripting/entity-members.json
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
  for (let slot = 0; slot < box.size; slot++) box.setItem(slot, new ItemStack("dirt", slot === 9 ? 59 : 64));
  console.log(
    `${label(box.addItem(new ItemStack("dirt", 12)))}, ${label(box.addItem(new ItemStack("coal", 2)))}`,
  );
});

//> 7 minecraft:dirt, 2 minecraft:coal
