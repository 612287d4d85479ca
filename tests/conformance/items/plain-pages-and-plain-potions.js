// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { ItemStack, Potions, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const stack = new ItemStack("writable_book");
  const book = stack.getComponent("book");
  book.setContents(["plain", { rawtext: [{ text: "raw" }] }]);
  console.log(JSON.stringify(book.rawContents), book.getRawPageContent(0));
  console.log(Potions.getEffectType("minecraft:water").durationTicks);
});

//> [null,{"rawtext":[{"text":"raw"}]}] undefined
//> 0
