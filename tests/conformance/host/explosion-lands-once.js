// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc, ExplosionBeforeEvent
// needs: blocks
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

world.beforeEvents.explosion.subscribe((event) => {
  console.log(`about to destroy ${event.getImpactedBlocks().length}`);
});
world.afterEvents.explosion.subscribe((event) => console.log(`destroyed ${event.getImpactedBlocks().length}`));

world.afterEvents.worldLoad.subscribe(() => {
  const blocks = [-1, 1].map((x) => overworld().getBlock({ x, y: 70, z: 0 }));
  for (const block of blocks) block.setType("minecraft:dirt");
  ask({ explode: { x: 0.5, y: 70.5, z: 0.5, radius: 4 } });
  system.runTimeout(() => console.log(blocks.map((block) => block.typeId).join(" ")), 2);
});

//> about to destroy 2
//> destroyed 2
//> minecraft:air minecraft:air
