// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/773227429bcc62490d67a8c87a4f10ba5d34a7fa/packages/parity/goldens/scripting/entity-components.json
// needs: blocks, inventories
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
function chest(x = 0) {
  const block = overworld().getBlock({ x, y: 70, z: 0 });
  block.setType("minecraft:chest");
  return block.getComponent("minecraft:inventory").container;
}
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const slot = chest().getSlot(0);
  console.log(`${slot.hasItem()} ${slot.isValid} ${slot.getItem()}`);
  show(() => slot.typeId);
  show(() => (slot.amount = 2));
});

//> false true undefined
//> InvalidContainerSlotError: The container slot is either empty or is no longer loaded.
//> InvalidContainerSlotError: The container slot is either empty or is no longer loaded.
