// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.beforeEvents.explosion.subscribe((event) => {
  const solid = event.getImpactedBlocks().filter((block) => !block.isAir);
  console.log(`${event.dimension.id}: ${solid.map((block) => `${block.typeId} at ${xyz(block.location)}`)}`);
});

world.afterEvents.worldLoad.subscribe(() => {
  overworld().setBlockType(at(0, 71, 0), "minecraft:dirt");
  overworld().createExplosion(at(0.5, 70.5, 0.5), 3);
});

//> minecraft:overworld: minecraft:dirt at 0 71 0
