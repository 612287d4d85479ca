// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/3fd98e89d5c0122454eb5433a8d928dea5ef61ca/packages/parity/goldens/scripting/world-settings.json
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  try {
    world.playMusic("record.cat", { fade: -1 });
  } catch (error) {
    console.log(error.name);
  }
});

//> PropertyOutOfBoundsError
