// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/02a6136a5d83f30614c858d47d75604b7df34a86/docs/plans/script-api-host.md
import { world } from "@minecraft/server";

function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

console.log(outcome(() => world.beforeEvents.effectAdd.subscribe(() => {}, {})));
console.log(outcome(() => world.beforeEvents.entityRemove.subscribe(() => {}, {})));

//> TypeError
//> TypeError
