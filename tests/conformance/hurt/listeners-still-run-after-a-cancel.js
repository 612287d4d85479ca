// standing: decision
// source: Published packs rely on every listener running and on reading an earlier cancel.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  console.log(`first reads ${event.cancel}`);
  event.cancel = true;
});
world.beforeEvents.entityHurt.subscribe((event) => console.log(`second reads ${event.cancel}`));

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  pig.applyDamage(2);
  console.log(`health ${health(pig)}`);
});

//> first reads false
//> second reads true
//> health 10
