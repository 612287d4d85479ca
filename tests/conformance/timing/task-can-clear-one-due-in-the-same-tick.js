// standing: decision
// source: A cleared task never runs, even when its tick has begun.
import { system } from "@minecraft/server";

let doomed = 0;
system.runTimeout(() => system.clearRun(doomed), 3);
doomed = system.runTimeout(() => console.log("cleared"), 3);
system.runTimeout(() => console.log("kept"), 3);

//> kept
