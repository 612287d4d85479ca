// standing: decision
// source: An impulse is added to the velocity at once; the game shows it only a tick later, after physics.
// needs: lifecycle, motion
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyImpulse(at(0.5, 0, 0));
  cow.applyImpulse(at(0.25, 1, 0));
  console.log(xyz(cow.getVelocity()));
  cow.clearVelocity();
  console.log(xyz(cow.getVelocity()));
});

//> 0.75 1 0
//> 0 0 0
