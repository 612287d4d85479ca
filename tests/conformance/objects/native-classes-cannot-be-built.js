// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/870e8ccb843355a2b03f27534e7c4d8fe52805ef/packages/parity/goldens/scripting/argument-errors.json
import { Block, Entity, World, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}
function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => new Entity());
  show(() => new Block());
  console.log(outcome(() => World()));
});

//> ReferenceError: No constructor for native class 'Entity'.
//> ReferenceError: No constructor for native class 'Block'.
//> TypeError
