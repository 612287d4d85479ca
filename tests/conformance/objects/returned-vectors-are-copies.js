// standing: decision
// source: Captures show this for other vector properties, and an entity's location follows them.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  const spot = cow.location;
  spot.y += 5;
  console.log(`${xyz(cow.location)}, keys ${Object.keys(spot).sort()}`);
});

//> 0 70 0, keys x,y,z
