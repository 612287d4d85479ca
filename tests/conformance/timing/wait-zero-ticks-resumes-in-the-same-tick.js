// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/3fd98e89d5c0122454eb5433a8d928dea5ef61ca/packages/parity/goldens/scripting/world-settings.json
import { system } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

system.runTimeout(async () => {
  await system.waitTicks(0);
  stamp("resumed");
}, 2);

//> tick 2: resumed
