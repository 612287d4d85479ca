// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe(() => false);

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyDamage(1);
  console.log(`health ${health(cow)}`);
});

//> health 9
