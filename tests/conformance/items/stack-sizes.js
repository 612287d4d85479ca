// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  for (const id of ["apple", "ender_pearl", "diamond_sword"]) {
    const stack = new ItemStack(id);
    console.log(`${id}: ${stack.maxAmount} ${stack.isStackable}`);
  }
});

//> apple: 64 true
//> ender_pearl: 16 true
//> diamond_sword: 1 false
