// standing: decision
// source: Only the synchronous part of a listener counts; a later write is reported and ignored.
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe(async (event) => {
  event.damage = 3;
  await Promise.resolve();
  event.cancel = true;
  console.log("resumed");
});

system.runTimeout(() => {
  const cow = spawn("cow");
  cow.applyDamage(8);
  console.log("returned");
  system.runTimeout(() => console.log(`health ${health(cow)}`), 2);
}, 2);

//> returned
//> resumed
//> health 7
