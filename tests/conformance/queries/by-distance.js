// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  for (const x of [9, 1, 5]) spawn("cow", x);
  const found = (options) =>
    overworld()
      .getEntities({ location: at(0, 70, 0), ...options })
      .map((cow) => cow.location.x)
      .sort()
      .join();
  console.log(`within ${found({ maxDistance: 6 })}, beyond ${found({ minDistance: 3 })}`);
  console.log(`closest ${found({ closest: 2 })}, farthest ${found({ farthest: 1 })}`);
});

//> within 1,5, beyond 5,9
//> closest 1,5, farthest 9
