// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const at = (x, y, z) => ({ x, y, z });

world.beforeEvents.explosion.subscribe((event) => console.log(`before: ${event.source?.typeId}`));
world.afterEvents.explosion.subscribe((event) => console.log(`after: ${event.source?.typeId}`));

world.afterEvents.worldLoad.subscribe(async () => {
  overworld().createExplosion(at(0, 70, 0), 1, { breaksBlocks: false, source: spawn("zombie", 10) });
  await system.waitTicks(1);
  overworld().createExplosion(at(0, 70, 0), 1, { breaksBlocks: false });
});

//> before: minecraft:zombie
//> after: minecraft:zombie
//> before: undefined
//> after: undefined
