// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/2072caddf819702126b847639a8450e14b5a9f95/packages/parity/goldens/scripting/item-members.json
import { ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const plain = new ItemStack("stick", 30);
  const named = new ItemStack("stick");
  named.nameTag = "Baton";
  console.log(
    [new ItemStack("stick", 60), named, new ItemStack("bone")]
      .map((other) => plain.isStackableWith(other))
      .join(" "),
  );
  console.log(String(new ItemStack("diamond_sword").isStackableWith(new ItemStack("diamond_sword"))));
});

//> true false false
//> false
