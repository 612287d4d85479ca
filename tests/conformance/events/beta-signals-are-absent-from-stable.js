// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
import { system, world } from "@minecraft/server";

console.log(
  `${typeof world.beforeEvents.chatSend} ${typeof world.beforeEvents.playerPlaceBlock} ${typeof system.beforeEvents.watchdogTerminate}`,
);

//> undefined undefined undefined
