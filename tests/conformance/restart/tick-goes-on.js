// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc, System.currentTick, "the current world tick"
// needs: properties, storage
import { system, world } from "@minecraft/server";

const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

function beforeRestart() {
  system.runTimeout(() => world.setDynamicProperty("tick", system.currentTick), 5);
}

function afterRestart() {
  console.log(system.currentTick >= world.getDynamicProperty("tick"));
}

world.afterEvents.worldLoad.subscribe(() => {
  if (world.getDynamicProperty("restarted")) return afterRestart();
  world.setDynamicProperty("restarted", true);
  beforeRestart();
  system.runTimeout(() => ask({ restart: {} }), 10);
});

//> true
