// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { EnchantmentType, ItemStack, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const sword = new ItemStack("minecraft:diamond_sword");
  const enchant = (id, level) =>
    sword.getComponent("enchantable").addEnchantment({ type: new EnchantmentType(id), level });
  show(() => enchant("sharpness", 6));
  show(() => enchant("efficiency", 2));
});

//> EnchantmentLevelOutOfBoundsError: When trying to create enchantment instance - Tyring to set enchantment level to 6, range for type sharpness is [0 - 5].
//> EnchantmentTypeNotCompatibleError: Enchantment of type efficiency is not compatible with item.
