// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
import { ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const stick = new ItemStack("minecraft:stick");
  stick.nameTag = "Wand";
  stick.nameTag = "";
  console.log(String(stick.nameTag));
});

//> undefined
