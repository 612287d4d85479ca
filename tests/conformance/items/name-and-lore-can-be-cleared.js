// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/items.json
import { ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const key = new ItemStack("minecraft:stick");
  key.nameTag = "Cellar key";
  key.setLore(["rusty", "heavy"]);
  console.log(`${key.nameTag} [${key.getLore()}]`);
  key.nameTag = undefined;
  key.setLore();
  console.log(`${key.nameTag} [${key.getLore()}]`);
});

//> Cellar key [rusty,heavy]
//> undefined []
