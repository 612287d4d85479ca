// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { ItemLockMode, ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const original = new ItemStack("minecraft:apple", 9);
  original.setLore(["crisp"]);
  original.keepOnDeath = true;
  original.lockMode = ItemLockMode.inventory;
  const copy = original.clone();
  copy.amount = 2;
  console.log(`${original.amount} ${copy.amount} ${copy.getLore()} ${copy.keepOnDeath} ${copy.lockMode}`);
});

//> 9 2 crisp true inventory
