// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/773227429bcc62490d67a8c87a4f10ba5d34a7fa/packages/parity/goldens/scripting/entity-components.json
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
  const slot = box.getSlot(4);
  box.setItem(4, new ItemStack("bone", 2));
  slot.amount = 11;
  slot.nameTag = "Femur";
  slot.setLore(["old"]);
  const stored = box.getItem(4);
  console.log(`${slot.typeId}: ${stored.amount} ${stored.nameTag} ${stored.getLore()}`);
});

//> minecraft:bone: 11 Femur old
