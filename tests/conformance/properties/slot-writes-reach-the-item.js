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
  box.setItem(0, new ItemStack("diamond_sword"));
  box.getSlot(0).setDynamicProperty("forge:kills", 14);
  console.log(String(box.getItem(0).getDynamicProperty("forge:kills")));
});

//> 14
