// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/3fd98e89d5c0122454eb5433a8d928dea5ef61ca/packages/parity/goldens/scripting/world-settings.json
import { world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => world.setDifficulty("Brutal"));
});

//> TypeError: Native type conversion failed. Function argument [0] expected type: Difficulty
