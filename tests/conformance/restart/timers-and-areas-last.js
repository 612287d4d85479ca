// standing: decision
// source: scheduled functions, the timers of blocks and the areas of /tickingarea are saved; a pack's own areas are temporary
// needs: blocks, properties, storage
// file: functions/ring.mcfunction scriptevent case:ring
// file: blocks/clock.json {"format_version": "1.21.90", "minecraft:block": {"components": {"case:ticks": {}, "minecraft:tick": {"interval_range": [30, 30], "looping": false}}, "description": {"identifier": "case:clock"}}}
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

const at = { x: 0, y: 70, z: 0 };

system.beforeEvents.startup.subscribe(({ blockComponentRegistry }) => {
  blockComponentRegistry.registerCustomComponent("case:ticks", { onTick: () => console.log(`ticked at ${system.currentTick}`) });
});
system.afterEvents.scriptEventReceive.subscribe(() => console.log(`rang at ${system.currentTick}`), { namespaces: ["case"] });

function beforeRestart() {
  overworld().setBlockType(at, "case:clock");
  overworld().runCommand("schedule delay add ring 20");
  overworld().runCommand("tickingarea add 0 0 0 0 0 0 spawn");
  world.tickingAreaManager.createTickingArea("own", { dimension: overworld(), from: at, to: at });
}

function afterRestart() {
  console.log(overworld().runCommand("tickingarea remove spawn").successCount, world.tickingAreaManager.hasTickingArea("own"));
}

world.afterEvents.worldLoad.subscribe(() => {
  if (world.getDynamicProperty("restarted")) return afterRestart();
  world.setDynamicProperty("restarted", true);
  beforeRestart();
  system.runTimeout(() => ask({ restart: {} }), 10);
});

//> 1 false
//> rang at 20
//> ticked at 30
