// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
import { system } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

function step(left) {
  stamp(`${left} left`);
  if (left > 0) system.run(() => step(left - 1));
}
system.runTimeout(() => step(2), 4);

//> tick 4: 2 left
//> tick 5: 1 left
//> tick 6: 0 left
