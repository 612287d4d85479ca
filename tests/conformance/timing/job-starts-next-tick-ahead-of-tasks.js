// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/131a69a4d608520b99ec1cbd3a7ff587ebdffd53/packages/parity/goldens/scripting/system-jobs.json
import { system } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

function* survey() {
  stamp("job");
  yield;
}
system.runTimeout(() => stamp("task"), 3);

system.runTimeout(() => {
  system.runJob(survey());
  stamp("queued");
}, 2);

//> tick 2: queued
//> tick 3: job
//> tick 3: task
