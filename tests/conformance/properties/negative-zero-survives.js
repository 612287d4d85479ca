// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: properties
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  world.setDynamicProperty("shop:debt", -0);
  console.log(String(1 / world.getDynamicProperty("shop:debt")));
});

//> -Infinity
