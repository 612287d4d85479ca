// standing: documented
// source: the typings of @minecraft/server 2.12.0-beta
// api: beta
import { system, world } from "@minecraft/server";

for (const signal of [
  world.beforeEvents.chatSend,
  world.beforeEvents.playerPlaceBlock,
  system.beforeEvents.watchdogTerminate,
])
  console.log(signal.constructor.name);

//> ChatSendBeforeEventSignal
//> PlayerPlaceBlockBeforeEventSignal
//> WatchdogTerminateBeforeEventSignal
