// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9a674e38c8a9f26e37f6dd3c5c17dfd78752d03a/packages/parity/goldens/scripting/custom-components.json
import { system, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

let items;

system.beforeEvents.startup.subscribe((startup) => {
  items = startup.itemComponentRegistry;
  for (let times = 0; times < 2; times++)
    show(() => startup.blockComponentRegistry.registerCustomComponent("mill:grind", { onTick() {} }));
  show(() => items.registerCustomComponent("grind", {}));
});

world.afterEvents.worldLoad.subscribe(() => {
  show(() => items.registerCustomComponent("mill:late", {}));
});

//> undefined
//> BlockCustomComponentAlreadyRegisteredError: Block custom component 'mill:grind' was already registered.
//> NamespaceNameError: There was an error with name 'grind': string must be prefixed with a namespace (eg. namespace:value).
//> CustomComponentInvalidRegistryError: Cannot register custom component outside of the ModuleStartup event.
