// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { EnchantmentType, ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const sword = new ItemStack("minecraft:diamond_sword");
  const magic = sword.getComponent("enchantable");
  const listed = () =>
    magic
      .getEnchantments()
      .map(({ type, level }) => `${type.id} ${level}`)
      .join(", ");
  for (const [id, level] of [
    ["sharpness", 1],
    ["looting", 2],
    ["sharpness", 4],
  ])
    magic.addEnchantment({ type: new EnchantmentType(id), level });
  console.log(listed());
  magic.removeEnchantment("looting");
  console.log(
    `${listed()}; ${magic.getEnchantment("minecraft:sharpness").level} ${magic.getEnchantment("looting")} ${magic.hasEnchantment("looting")}`,
  );
});

//> sharpness 4, looting 2
//> sharpness 4; 4 undefined false
