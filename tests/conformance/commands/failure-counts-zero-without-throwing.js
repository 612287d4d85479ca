// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/world-basics.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/9a674e38c8a9f26e37f6dd3c5c17dfd78752d03a/packages/parity/goldens/scripting/custom-components.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

world.afterEvents.worldLoad.subscribe(() => {
  const run = (command) => overworld().runCommand(command).successCount;
  console.log(
    `${run("scriptevent note hello")} ${run("setblock 0 70 0 stone")} ${run("setblock 0 70 0 stone")}`,
  );
});

//> 0 1 0
