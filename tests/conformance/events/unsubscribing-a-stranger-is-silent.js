// standing: decision
// source: Packs unsubscribe defensively, and no capture shows an error.
import { world } from "@minecraft/server";

function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

world.afterEvents.worldLoad.subscribe(() => console.log("still subscribed"));
console.log(outcome(() => world.afterEvents.worldLoad.unsubscribe(() => {})));

//> allowed
//> still subscribed
