// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: properties
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  world.setDynamicProperties({ a: 1, b: 2, c: 3, d: 4 });
  world.setDynamicProperty("a", undefined);
  world.setDynamicProperty("b", null);
  world.setDynamicProperty("c");
  console.log(`${world.getDynamicPropertyIds()} ${world.getDynamicProperty("a")}`);
});

//> d undefined
