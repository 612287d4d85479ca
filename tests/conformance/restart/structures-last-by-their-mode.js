// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc, StructureSaveMode
// needs: blocks, properties, storage
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

const at = { x: 0, y: 70, z: 0 };

function beforeRestart() {
  overworld().setBlockType(at, "minecraft:gold_block");
  world.structureManager.createFromWorld("case:kept", overworld(), at, at, { saveMode: "World" });
  world.structureManager.createFromWorld("case:lost", overworld(), at, at, { saveMode: "Memory" });
}

function afterRestart() {
  console.log(world.structureManager.getWorldStructureIds().join());
  console.log(world.structureManager.get("case:kept").getBlockPermutation({ x: 0, y: 0, z: 0 }).type.id);
}

world.afterEvents.worldLoad.subscribe(() => {
  if (world.getDynamicProperty("restarted")) return afterRestart();
  world.setDynamicProperty("restarted", true);
  beforeRestart();
  system.runTimeout(() => ask({ restart: {} }), 10);
});

//> case:kept
//> minecraft:gold_block
