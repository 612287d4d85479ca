// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { EnchantmentType, EnchantmentTypes, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const type = new EnchantmentType("minecraft:sharpness");
  console.log(
    `${type.id} ${type.maxLevel} ${EnchantmentTypes.get("mending").id} ${EnchantmentTypes.get("bluntness")}`,
  );
  show(() => new EnchantmentType("bluntness"));
});

//> sharpness 5 mending undefined
//> Error: Unknown enchantment type ID.
