// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/items.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { ItemStack, world } from "@minecraft/server";

const label = (item) => (item ? `${item.amount} ${item.typeId}` : "empty");

world.afterEvents.worldLoad.subscribe(() => {
  const bread = new ItemStack("bread");
  console.log(
    `${label(bread)}, name ${bread.nameTag}, ${bread.getLore().length} lore, kept ${bread.keepOnDeath}, lock ${bread.lockMode}`,
  );
});

//> 1 minecraft:bread, name undefined, 0 lore, kept false, lock none
