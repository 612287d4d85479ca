// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { InvalidEntityError, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(async () => {
  const cow = spawn("cow");
  cow.remove();
  await system.waitTicks(1);
  try {
    cow.kill();
  } catch (error) {
    console.log(
      `${error instanceof InvalidEntityError} ${error instanceof Error} ${error.type} ${error.id === cow.id}`,
    );
  }
});

//> true true minecraft:cow true
