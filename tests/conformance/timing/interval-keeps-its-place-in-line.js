// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
import { system, world } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

world.afterEvents.worldLoad.subscribe(() => {
  system.runTimeout(() => stamp("older timeout"), 1);
  const id = system.runInterval(() => {
    if (system.currentTick === 0) return;
    stamp("interval");
    system.clearRun(id);
  }, 0);
  system.run(() => system.run(() => stamp("younger task")));
});

//> tick 1: older timeout
//> tick 1: interval
//> tick 1: younger task
