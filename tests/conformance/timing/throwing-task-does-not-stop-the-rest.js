// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
// exit: 1
import { system } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

system.runTimeout(() => {
  throw new Error("deliberate");
}, 2);
system.runTimeout(() => stamp("neighbour"), 2);

//> tick 2: neighbour
