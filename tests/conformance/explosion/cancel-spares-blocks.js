// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: blocks
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.beforeEvents.explosion.subscribe((event) => {
  event.cancel = true;
});

world.afterEvents.worldLoad.subscribe(async () => {
  overworld().setBlockType(at(1, 70, 0), "minecraft:dirt");
  overworld().createExplosion(at(0.5, 70.5, 0.5), 4);
  await system.waitTicks(2);
  console.log(overworld().getBlock(at(1, 70, 0)).typeId);
});

//> minecraft:dirt
