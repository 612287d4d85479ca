// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { EnchantmentType, ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const sword = new ItemStack("diamond_sword");
  const enchantable = sword.getComponent("enchantable");
  const unbreaking = (level) => ({ type: new EnchantmentType("unbreaking"), level });
  enchantable.addEnchantment(unbreaking(1));
  console.log(enchantable.canAddEnchantment(unbreaking(2)));
  try {
    enchantable.canAddEnchantment(unbreaking(3));
  } catch (error) {
    console.log(error.name, error.message.includes("level to 4"));
  }
});

//> true
//> EnchantmentLevelOutOfBoundsError true
