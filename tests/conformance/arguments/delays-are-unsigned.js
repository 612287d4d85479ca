// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
import { system, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => system.runInterval(() => {}, -20));
});

//> ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [1]. Value: -20, Argument bounds: [0, 4294967295.00]
