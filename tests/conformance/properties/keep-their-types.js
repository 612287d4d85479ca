// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: properties
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  for (const value of [0.1, true, "", "naïve"]) {
    world.setDynamicProperty("shop:value", value);
    console.log(JSON.stringify(world.getDynamicProperty("shop:value")));
  }
});

//> 0.1
//> true
//> ""
//> "naïve"
