// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/3fd98e89d5c0122454eb5433a8d928dea5ef61ca/packages/parity/goldens/scripting/world-settings.json
import { system, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => system.sendScriptEvent("note", ""));
  show(() => system.sendScriptEvent("minecraft:note", ""));
});

//> NamespaceNameError: There was an error with name 'note': string must be prefixed with a namespace (eg. namespace:value).
//> NamespaceNameError: There was an error with name 'minecraft:note': string has invalid namespace (minecraft).
