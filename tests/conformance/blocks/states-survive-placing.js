// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/blocks.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/487aa8d3b20b6109b9f3b1e60127767ea0bd2560/packages/parity/goldens/scripting/block-members.json
// needs: blocks
import { BlockPermutation, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  overworld().setBlockPermutation(at(0, 70, 0), BlockPermutation.resolve("oak_log", { pillar_axis: "x" }));
  const block = overworld().getBlock(at(0, 70, 0));
  console.log(`${block.permutation.getAllStates().pillar_axis} ${block.permutation.getState("growth")}`);
  console.log(
    [
      block.matches("oak_log"),
      block.matches("oak_log", { pillar_axis: "x" }),
      block.matches("oak_log", { pillar_axis: "y" }),
    ].join(" "),
  );
});

//> x undefined
//> true true false
