// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/870e8ccb843355a2b03f27534e7c4d8fe52805ef/packages/parity/goldens/scripting/argument-errors.json
import { MolangVariableMap, system, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => system.run());
  show(() => new MolangVariableMap().setFloat("variable.size"));
});

//> TypeError: Incorrect number of arguments to function. Expected 1, received 0
//> TypeError: Incorrect number of arguments to function. Expected 2, received 1
