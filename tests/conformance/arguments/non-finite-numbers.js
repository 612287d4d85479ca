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
  for (const delay of [NaN, Infinity]) show(() => system.runTimeout(() => {}, delay));
});

//> TypeError: NaN value is not supported. Function argument [1] expected type: number | undefined
//> TypeError: Infinity value is not supported. Function argument [1] expected type: number | undefined
