// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/59c7ab966983bfb1934f99aa9316c9ff51068ed9/packages/parity/goldens/scripting/structures.json
import { BlockPermutation, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  for (const id of ["stone", "dirt", "oak_planks", "oak_log", "glass"]) {
    const states = Object.entries(BlockPermutation.resolve(id).getAllStates());
    console.log(`${id}: [${states.map((pair) => pair.join("=")).sort()}]`);
  }
});

//> stone: [stone_type=stone]
//> dirt: [dirt_type=normal]
//> oak_planks: [wood_type=oak]
//> oak_log: [old_log_type=oak,pillar_axis=y]
//> glass: []
