// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
import { system } from "@minecraft/server";

let doomed = 0;
system.runTimeout(() => system.clearRun(doomed), 2);
doomed = system.runTimeout(() => console.log("cleared"), 4);
system.runTimeout(() => console.log("kept"), 4);

//> kept
