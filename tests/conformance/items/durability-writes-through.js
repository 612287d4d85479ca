// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/block-inventory.json
import { ItemStack, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const sword = new ItemStack("minecraft:diamond_sword");
  const wear = sword.getComponent("durability");
  console.log(`${wear.damage} of ${wear.maxDurability}`);
  wear.damage = 700;
  show(() => (wear.damage = 1600));
  console.log(
    `${sword.getComponent("minecraft:durability").damage}, an apple has ${new ItemStack("apple").getComponent("durability")}`,
  );
});

//> 0 of 1561
//> Error: Invalid damage value '1600' set on item 'minecraft:diamond_sword'. Damage values cannot be greater than maxDurability.
//> 700, an apple has undefined
