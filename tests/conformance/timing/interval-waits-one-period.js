// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
import { system, world } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

world.afterEvents.worldLoad.subscribe(() => {
  system.runInterval(() => stamp("beat"), 17);
});

//> tick 17: beat
//> tick 34: beat
//> tick 51: beat
