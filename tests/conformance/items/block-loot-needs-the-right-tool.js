// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/7f6054409497477ca84cf46d53e6c6758499b055/packages/parity/goldens/scripting/loot-tables.json
import { BlockPermutation, ItemStack, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const mine = (id, tool) => {
    const stacks = world.getLootTableManager().generateLootFromBlockPermutation(BlockPermutation.resolve(id), tool);
    console.log(JSON.stringify(stacks?.map((stack) => stack.typeId) ?? "nothing"));
  };
  mine("grass_block");
  mine("air");
  mine("stone");
  mine("stone", new ItemStack("iron_pickaxe"));
});

//> ["minecraft:dirt"]
//> []
//> "nothing"
//> ["minecraft:cobblestone"]
