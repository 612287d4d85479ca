// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/fd0dc5b06f688dd5f2ddc363bfa4c1b279f9b9cb/packages/parity/goldens/scripting/world-events.json
// needs: settings
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

world.afterEvents.gameRuleChange.subscribe((event) => console.log(`${event.rule} ${event.value}`));

world.afterEvents.worldLoad.subscribe(() => {
  console.log(String(overworld().runCommand("gamerule keepinventory true").successCount));
});

//> 1
//> keepInventory true
