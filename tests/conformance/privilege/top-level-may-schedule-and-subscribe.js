// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
import { system, world } from "@minecraft/server";

function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

const idle = () => {};
console.log(outcome(() => system.clearRun(system.runInterval(idle, 5))));
console.log(outcome(() => system.runTimeout(idle, 5)));
console.log(outcome(() => system.waitTicks(5)));
console.log(
  outcome(() => world.afterEvents.entityDie.unsubscribe(world.afterEvents.entityDie.subscribe(idle))),
);

//> allowed
//> allowed
//> allowed
//> allowed
