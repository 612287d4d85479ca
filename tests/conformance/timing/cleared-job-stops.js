// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/131a69a4d608520b99ec1cbd3a7ff587ebdffd53/packages/parity/goldens/scripting/system-jobs.json
import { system, world } from "@minecraft/server";

let id = 0;
function* dig() {
  for (let depth = 1; depth < 9; depth++) {
    console.log(`depth ${depth}`);
    if (depth === 2) system.clearJob(id);
    yield;
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  system.clearJob(system.runJob(dig()));
  id = system.runJob(dig());
});

//> depth 1
//> depth 2
