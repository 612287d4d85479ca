// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc, Entity.id, "consistent across loads of a world instance"
// needs: behaviours, effects, lifecycle, properties, tags
// file: entities/imp.json {"format_version": "1.21.90", "minecraft:entity": {"components": {"minecraft:health": {"value": 8}}, "component_groups": {"grown": {"minecraft:type_family": {"family": ["grown"]}}}, "events": {"minecraft:entity_spawned": {"add": {"component_groups": ["grown"]}}}, "description": {"identifier": "case:imp"}}}
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

const at = { x: 0, y: 70, z: 0 };

function beforeRestart() {
  const imp = overworld().spawnEntity("case:imp", at);
  imp.addTag("old");
  imp.addEffect("speed", 1000);
  imp.setDynamicProperty("level", 3);
  imp.getComponent("minecraft:health").setCurrentValue(5);
  world.setDynamicProperty("imp", imp.id);
  const gone = overworld().spawnEntity("minecraft:cow", at);
  world.setDynamicProperty("gone", gone.id);
  gone.remove();
}

function afterRestart() {
  const imp = world.getEntity(world.getDynamicProperty("imp"));
  console.log(imp.getTags().join(), imp.getDynamicProperty("level"), imp.getComponent("minecraft:health").currentValue);
  console.log(imp.matches({ families: ["grown"] }), imp.getEffect("speed") !== undefined);
  const { id } = overworld().spawnEntity("minecraft:cow", at);
  console.log(id === imp.id, id === world.getDynamicProperty("gone"));
}

world.afterEvents.worldLoad.subscribe(() => {
  if (world.getDynamicProperty("restarted")) return afterRestart();
  world.setDynamicProperty("restarted", true);
  beforeRestart();
  system.runTimeout(() => ask({ restart: {} }), 10);
});

//> old 3 5
//> true true
//> false false
