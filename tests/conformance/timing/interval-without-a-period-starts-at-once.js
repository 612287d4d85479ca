// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
import { system, world } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

world.afterEvents.worldLoad.subscribe(() => {
  const id = system.runInterval(() => {
    stamp("beat");
    if (system.currentTick === 2) system.clearRun(id);
  });
});

//> tick 0: beat
//> tick 1: beat
//> tick 2: beat
