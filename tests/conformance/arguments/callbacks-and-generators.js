// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/870e8ccb843355a2b03f27534e7c4d8fe52805ef/packages/parity/goldens/scripting/argument-errors.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/131a69a4d608520b99ec1cbd3a7ff587ebdffd53/packages/parity/goldens/scripting/system-jobs.json
import { system, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => system.run("tick()"));
  show(() => system.runJob(() => {}));
});

//> TypeError: Native type conversion failed. Function argument [0] expected type: Closure: () => void
//> TypeError: Native type conversion failed. Function argument [0] expected type: Generator<void, void, void>
