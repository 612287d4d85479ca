// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/7f6054409497477ca84cf46d53e6c6758499b055/packages/parity/goldens/scripting/loot-tables.json
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const loot = world.getLootTableManager();
  for (const path of ["entities/pig", "entities/pig.json", "loot_tables/entities/pig", "demo/missing"]) {
    console.log(loot.getLootTable(path)?.path);
  }
  console.log(loot.generateLootFromTable(loot.getLootTable("entities/pig")).map((stack) => stack.typeId).join());
});

//> loot_tables/entities/pig.json
//> undefined
//> undefined
//> undefined
//> minecraft:porkchop
