// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
import { ItemStack, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const sword = new ItemStack("diamond_sword");
  sword.setDynamicProperty("forge:smith", "Ida");
  console.log(sword.getDynamicProperty("forge:smith"));
  show(() => new ItemStack("stick").setDynamicProperty("forge:smith", "Ida"));
});

//> Ida
//> UnsupportedFunctionalityError: Unsupported functionality: Cannot set dynamic properties on stackable items.
