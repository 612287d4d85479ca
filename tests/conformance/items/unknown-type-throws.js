// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/items.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { ItemStack, ItemTypes, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => new ItemStack("minecraft:lightsaber"));
  console.log(`${ItemTypes.get("lightsaber")} ${ItemTypes.get("stick").id}`);
});

//> Error: Invalid item identifier 'minecraft:lightsaber'.
//> undefined minecraft:stick
