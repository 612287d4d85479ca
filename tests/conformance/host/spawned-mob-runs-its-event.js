// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc, EntitySpawnAfterEvent; and the entity event minecraft:entity_spawned
// needs: behaviours, lifecycle
// file: entities/imp.json {"format_version": "1.21.90", "minecraft:entity": {"components": {"minecraft:health": {"value": 8}}, "component_groups": {"grown": {"minecraft:type_family": {"family": ["grown"]}}}, "events": {"minecraft:entity_spawned": {"add": {"component_groups": ["grown"]}}}, "description": {"identifier": "case:imp"}}}
import { system, world } from "@minecraft/server";

const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

world.afterEvents.entitySpawn.subscribe(({ entity, cause }) => console.log(cause, entity.matches({ families: ["grown"] })));
world.afterEvents.worldLoad.subscribe(() => ask({ spawn: { kind: "case:imp", location: { x: 0, y: 70, z: 0 } } }));

//> Spawned true
