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
  const coal = new ItemStack("coal", 30);
  box.setItem(2, new ItemStack("coal", 50));
  console.log(`left over ${box.addItem(coal)}, argument ${coal.amount}`);
  console.log([0, 1, 2].map((slot) => label(box.getItem(slot))).join(", "));
});

//> left over undefined, argument 30
//> 16 minecraft:coal, empty, 64 minecraft:coal
