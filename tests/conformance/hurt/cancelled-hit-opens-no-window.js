// standing: decision
// source: A vetoed action commits nothing, the invulnerability window included.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.cancel = event.damage > 5;
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyDamage(8);
  cow.applyDamage(3);
  console.log(`health ${health(cow)}`);
});

//> health 7
