// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/blocks.json
import { BlockPermutation, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => BlockPermutation.resolve("minecraft:oak_log", { pillar_axis: "w" }).getState("pillar_axis"));
  show(() => BlockPermutation.resolve("minecraft:oak_log", { rings: 4 }));
});

//> y
//> Error: Failed to resolve block "minecraft:oak_log" with properties: {"rings":4}
