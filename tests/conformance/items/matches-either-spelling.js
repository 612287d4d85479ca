// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const apple = new ItemStack("apple");
  console.log(
    `${["apple", "minecraft:apple", "stick"].map((id) => apple.matches(id))} ${apple.type.id} ${apple.localizationKey}`,
  );
});

//> true,true,false minecraft:apple item.apple.name
