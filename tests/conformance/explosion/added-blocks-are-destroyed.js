// standing: decision
// source: The list is replaced as a whole, so it may name blocks that no ray reached.
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

const far = { x: 14, y: 70, z: 0 };
world.beforeEvents.explosion.subscribe((event) => event.setImpactedBlocks([event.dimension.getBlock(far)]));

world.afterEvents.worldLoad.subscribe(() => {
  overworld().setBlockType(far, "minecraft:stone");
  overworld().createExplosion(at(0.5, 70.5, 0.5), 2);
  console.log(overworld().getBlock(far).typeId);
});

//> minecraft:air
