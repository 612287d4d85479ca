// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/487aa8d3b20b6109b9f3b1e60127767ea0bd2560/packages/parity/goldens/scripting/block-members.json
import { BlockPermutation, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  for (const id of ["grass_block", "oak_log", "air"]) {
    console.log(`${id}: [${BlockPermutation.resolve(id).getTags().sort()}]`);
  }
  const grass = BlockPermutation.resolve("grass_block");
  console.log(grass.hasTag("grass"), grass.hasTag("minecraft:grass"));
});

//> grass_block: [dirt,fertilize_area,grass,minecraft:is_shovel_item_destructible]
//> oak_log: [log,minecraft:is_axe_item_destructible,oak,wood]
//> air: []
//> true false
