// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: properties
import { world } from "@minecraft/server";

const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  for (const value of [false, 3, "añ", at(0, 0, 0)]) {
    world.setDynamicProperty("key", value);
    console.log(`${typeof value}: ${world.getDynamicPropertyTotalByteCount()}`);
  }
});

//> boolean: 5
//> number: 12
//> string: 8
//> object: 16
