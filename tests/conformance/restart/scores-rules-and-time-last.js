// standing: decision
// source: all of these are part of a saved world
// needs: clocks, properties, scoreboard, settings
import { system, world } from "@minecraft/server";

const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

function beforeRestart() {
  world.scoreboard.addObjective("coins").setScore("bank", 64);
  world.gameRules.keepInventory = true;
  world.gameRules.doDayLightCycle = false;
  world.setTimeOfDay(6000);
}

function afterRestart() {
  console.log(world.scoreboard.getObjective("coins").getScore("bank"), world.gameRules.keepInventory, world.getTimeOfDay());
}

world.afterEvents.worldLoad.subscribe(() => {
  if (world.getDynamicProperty("restarted")) return afterRestart();
  world.setDynamicProperty("restarted", true);
  beforeRestart();
  system.runTimeout(() => ask({ restart: {} }), 10);
});

//> 64 true 6000
