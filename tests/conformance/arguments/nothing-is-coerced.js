// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/870e8ccb843355a2b03f27534e7c4d8fe52805ef/packages/parity/goldens/scripting/argument-errors.json
import { system, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => system.clearRun("3"));
  show(() => system.runInterval(() => {}, "20"));
  show(() => world.getDimension(0));
});

//> TypeError: Native type conversion failed. Function argument [0] expected type: number
//> TypeError: Native type conversion failed. Function argument [1] expected type: number | undefined
//> TypeError: Native type conversion failed. Function argument [0] expected type: string
