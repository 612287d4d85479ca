// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/131a69a4d608520b99ec1cbd3a7ff587ebdffd53/packages/parity/goldens/scripting/system-jobs.json
import { system, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const id = system.run(() => console.log("cleared"));
  system.clearRun(id);
  console.log(`${system.clearRun(id)} ${system.clearRun(4242)} ${system.clearJob(4242)}`);
});

//> undefined undefined undefined
