// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const sword = new ItemStack("diamond_sword");
  sword.getTags().sort().forEach((tag) => console.log(tag));
  console.log(sword.hasTag("is_sword"));
});

//> minecraft:diamond_tier
//> minecraft:is_sword
//> minecraft:is_tool
//> minecraft:transformable_items
//> true
