// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
import { system, world } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

world.afterEvents.worldLoad.subscribe(() => {
  for (const [name, delay] of [
    ["slow", 7],
    ["first", 2],
    ["second", 2],
    ["quick", 1],
  ])
    system.runTimeout(() => stamp(name), delay);
});

//> tick 1: quick
//> tick 2: first
//> tick 2: second
//> tick 7: slow
