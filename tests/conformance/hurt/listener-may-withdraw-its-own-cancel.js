// standing: decision
// source: Only a listener's last word counts, so it can change its mind.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.cancel = true;
  event.cancel = false;
});

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  pig.applyDamage(2);
  console.log(`health ${health(pig)}`);
});

//> health 8
