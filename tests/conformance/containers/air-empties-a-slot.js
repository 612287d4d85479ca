// standing: decision
// source: Published packs clear a slot this way; no capture shows it.
// needs: blocks, inventories
import { ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const block = world.getDimension("overworld").getBlock({ x: 0, y: 70, z: 0 });
  block.setType("chest");
  const { container } = block.getComponent("inventory");
  container.setItem(0, new ItemStack("stick"));
  container.setItem(0, new ItemStack("minecraft:air"));
  container.addItem(new ItemStack("minecraft:air"));
  console.log(container.getItem(0), container.emptySlotsCount);
});

//> undefined 27
