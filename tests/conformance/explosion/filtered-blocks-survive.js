// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: blocks
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.beforeEvents.explosion.subscribe((event) =>
  event.setImpactedBlocks(event.getImpactedBlocks().filter((block) => block.y < 70)),
);

world.afterEvents.worldLoad.subscribe(async () => {
  const spots = [at(0, 71, 0), at(0, 69, 0)];
  spots.forEach((spot) => overworld().setBlockType(spot, "minecraft:dirt"));
  overworld().createExplosion(at(0.5, 70.5, 0.5), 4);
  await system.waitTicks(2);
  console.log(spots.map((spot) => overworld().getBlock(spot).typeId).join(" "));
});

//> minecraft:dirt minecraft:air
