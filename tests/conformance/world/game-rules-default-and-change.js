// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/3fd98e89d5c0122454eb5433a8d928dea5ef61ca/packages/parity/goldens/scripting/world-settings.json
// needs: settings
import { world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const rules = () =>
    `${world.gameRules.pvp} ${world.gameRules.keepInventory} ${world.gameRules.mobGriefing}`;
  console.log(rules());
  world.gameRules.pvp = false;
  world.gameRules.keepInventory = true;
  console.log(rules());
  show(() => (world.gameRules.mobGriefing = 0));
});

//> true false true
//> false true true
//> TypeError: Native type conversion failed. Function return value expected type: boolean
