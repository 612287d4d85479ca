// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: properties
import { world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  for (const value of [Infinity, 3n, { gold: 3 }]) show(() => world.setDynamicProperty("shop:till", value));
});

//> TypeError: Native variant type conversion failed.
//> TypeError: Native variant type conversion failed.
//> TypeError: Native variant type conversion failed.
