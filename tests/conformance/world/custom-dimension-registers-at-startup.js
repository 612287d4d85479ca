// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/c554ab0502d12e5578e2e9ba138e598cd732f74b/packages/parity/goldens/scripting/custom-dimensions.json
import { system, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

let registry;

system.beforeEvents.startup.subscribe((startup) => {
  registry = startup.dimensionRegistry;
  for (let times = 0; times < 2; times++) show(() => registry.registerCustomDimension("sky:isles"));
});

world.afterEvents.worldLoad.subscribe(() => {
  show(() => registry.registerCustomDimension("sky:late"));
});

//> undefined
//> CustomDimensionAlreadyRegisteredError: Custom dimension 'sky:isles' was already registered.
//> CustomDimensionInvalidRegistryError: Cannot register custom dimension 'sky:late' outside of StartupEvent.
