// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/3fd98e89d5c0122454eb5433a8d928dea5ef61ca/packages/parity/goldens/scripting/world-settings.json
import { system, world } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

world.afterEvents.worldLoad.subscribe(() => {
  system.waitTicks(4).then(() => stamp("waited"));
  system.runTimeout(() => stamp("timeout"), 4);
});

//> tick 4: waited
//> tick 4: timeout
