// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle, motion
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(async () => {
  const pig = spawn("pig");
  pig.teleport(at(0, 70, 0), { rotation: { x: 0, y: 45 } });
  console.log(`yaw ${pig.getRotation().y}`);
  pig.teleport(at(0, 70, 0), { dimension: world.getDimension("nether") });
  await system.waitTicks(5);
  console.log(`${pig.dimension.id}, ${overworld().getEntities().length} left behind`);
});

//> yaw 45
//> minecraft:nether, 0 left behind
