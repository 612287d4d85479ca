// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
import { world } from "@minecraft/server";

const listener = () => console.log("heard");
console.log(String(world.afterEvents.worldLoad.subscribe(listener) === listener));
console.log(String(world.afterEvents.worldLoad.unsubscribe(listener)));

//> true
//> undefined
