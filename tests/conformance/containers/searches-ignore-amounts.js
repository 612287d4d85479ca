// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/containers.json
// needs: blocks, inventories
import { ItemStack, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
function chest(x = 0) {
  const block = overworld().getBlock({ x, y: 70, z: 0 });
  block.setType("minecraft:chest");
  return block.getComponent("minecraft:inventory").container;
}

world.afterEvents.worldLoad.subscribe(() => {
  const box = chest();
  for (const slot of [0, 6]) box.setItem(slot, new ItemStack("coal", 3));
  const [coal, bone] = [new ItemStack("coal", 40), new ItemStack("bone")];
  console.log(`${box.contains(coal)} ${box.find(coal)} ${box.findLast(coal)} ${box.firstEmptySlot()}`);
  console.log(`${box.contains(bone)} ${box.find(bone)}`);
});

//> true 0 6 1
//> false undefined
