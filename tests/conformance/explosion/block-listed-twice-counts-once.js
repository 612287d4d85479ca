// standing: decision
// source: The game keeps the blocks in a set.
// needs: blocks
import { world } from "@minecraft/server";

world.beforeEvents.explosion.subscribe((event) => {
  const block = event.dimension.getBlock({ x: 0, y: 70, z: 0 });
  event.setImpactedBlocks([block, block.above(), block]);
  console.log(`${event.getImpactedBlocks().length} blocks`);
});

world.afterEvents.worldLoad.subscribe(() => {
  world.getDimension("overworld").createExplosion({ x: 0.5, y: 70.5, z: 0.5 }, 2);
});

//> 2 blocks
