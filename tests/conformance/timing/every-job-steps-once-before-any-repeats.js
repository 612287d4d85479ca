// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/131a69a4d608520b99ec1cbd3a7ff587ebdffd53/packages/parity/goldens/scripting/system-jobs.json
import { system, world } from "@minecraft/server";

function* count(name) {
  for (const step of [1, 2]) yield console.log(`${name} ${step}`);
}

world.afterEvents.worldLoad.subscribe(() => {
  system.runJob(count("left"));
  system.runJob(count("right"));
});

//> left 1
//> right 1
//> left 2
//> right 2
