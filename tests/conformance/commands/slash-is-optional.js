// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/world-basics.json
// needs: players
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

world.afterEvents.worldLoad.subscribe(() => {
  console.log(
    ["say ready", "/say ready"].map((command) => overworld().runCommand(command).successCount).join(" "),
  );
});

//> 1 1
