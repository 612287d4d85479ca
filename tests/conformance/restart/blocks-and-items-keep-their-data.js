// standing: decision
// source: a pack's blocks and items are saved as the game's own are
// needs: blocks, inventories, properties
// file: blocks/lamp.json {"format_version": "1.21.90", "minecraft:block": {"description": {"states": {"case:lit": [false, true]}, "identifier": "case:lamp"}, "components": {}}}
// file: items/wand.json {"format_version": "1.21.90", "minecraft:item": {"components": {"minecraft:max_stack_size": 1}, "description": {"identifier": "case:wand"}}}
import { BlockPermutation, ItemStack, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

const at = { x: 0, y: 70, z: 0 };

function beforeRestart() {
  overworld().setBlockPermutation({ ...at, y: 71 }, BlockPermutation.resolve("case:lamp", { "case:lit": true }));
  overworld().setBlockType(at, "minecraft:chest");
  const wand = new ItemStack("case:wand");
  wand.nameTag = "Elder";
  wand.setDynamicProperty("charges", 7);
  overworld().getBlock(at).getComponent("minecraft:inventory").container.setItem(4, wand);
}

function afterRestart() {
  console.log(overworld().getBlock({ ...at, y: 71 }).permutation.getState("case:lit"));
  const wand = overworld().getBlock(at).getComponent("minecraft:inventory").container.getItem(4);
  console.log(wand.typeId, wand.maxAmount, wand.nameTag, wand.getDynamicProperty("charges"));
}

world.afterEvents.worldLoad.subscribe(() => {
  if (world.getDynamicProperty("restarted")) return afterRestart();
  world.setDynamicProperty("restarted", true);
  beforeRestart();
  system.runTimeout(() => ask({ restart: {} }), 10);
});

//> true
//> case:wand 1 Elder 7
