// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.blockExplode.subscribe((event) => {
  if (event.block.y === 71 && event.block.x === 0 && event.block.z === 0)
    console.log(event.explodedBlockPermutation.type.id);
});

world.afterEvents.worldLoad.subscribe(() => {
  overworld().setBlockType(at(0, 71, 0), "minecraft:oak_planks");
  overworld().createExplosion(at(0.5, 70.5, 0.5), 4);
});

//> minecraft:oak_planks
