// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc, BlockCustomComponent.onBreak
// needs: blocks, players
// file: blocks/vase.json {"format_version": "1.21.90", "minecraft:block": {"components": {"case:listens": {}}, "description": {"identifier": "case:vase"}}}
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

system.beforeEvents.startup.subscribe(({ blockComponentRegistry }) => {
  blockComponentRegistry.registerCustomComponent("case:listens", {
    onBreak: (event) => console.log(`${event.brokenBlockPermutation.type.id} broke`),
  });
});

world.afterEvents.worldLoad.subscribe(() => {
  overworld().setBlockType({ x: 0, y: 70, z: 0 }, "case:vase");
  ask({ breakBlock: { x: 0, y: 70, z: 0 } });
});

//> case:vase broke
