// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/487aa8d3b20b6109b9f3b1e60127767ea0bd2560/packages/parity/goldens/scripting/block-members.json
import { BlockPermutation, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const seedling = BlockPermutation.resolve("minecraft:wheat");
  console.log(`${seedling.withState("growth", 6).getState("growth")} ${seedling.getState("growth")}`);
  show(() => seedling.withState("growth", 99));
  show(() => seedling.withState("height", 1));
});

//> 6 0
//> Error: Failed to set property 'growth' on block 'minecraft:wheat'.
//> Error: Failed to set property 'height' on block 'minecraft:wheat'.
