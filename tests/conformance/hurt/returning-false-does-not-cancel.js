// standing: decision
// source: The typings give a listener no return value, so whatever it returns is ignored.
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
