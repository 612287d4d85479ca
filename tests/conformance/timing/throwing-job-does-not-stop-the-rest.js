// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/131a69a4d608520b99ec1cbd3a7ff587ebdffd53/packages/parity/goldens/scripting/system-jobs.json
// exit: 1
import { system, world } from "@minecraft/server";

function* broken() {
  yield;
  throw new Error("deliberate");
}
function* sound() {
  yield;
  yield;
  console.log("finished");
}

world.afterEvents.worldLoad.subscribe(() => {
  system.runJob(broken());
  system.runJob(sound());
});

//> finished
