// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/startup-order.json
import { system, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => console.log("world load"));
system.run(() => console.log("task"));
system.beforeEvents.startup.subscribe(() => console.log("startup"));
Promise.resolve().then(() => console.log("promise"));
console.log("top level");

//> top level
//> promise
//> startup
//> task
//> world load
