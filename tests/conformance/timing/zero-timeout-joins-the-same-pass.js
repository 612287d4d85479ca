// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
import { system } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

system.runTimeout(() => system.runTimeout(() => stamp("nested"), 0), 3);
system.runTimeout(() => stamp("already queued"), 3);

//> tick 3: already queued
//> tick 3: nested
