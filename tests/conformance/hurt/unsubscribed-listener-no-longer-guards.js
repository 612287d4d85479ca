// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

const shield = world.beforeEvents.entityHurt.subscribe((event) => {
  event.cancel = true;
});

world.afterEvents.worldLoad.subscribe(() => {
  const mobs = [spawn("cow"), spawn("cow", 4)];
  mobs[0].applyDamage(5);
  world.beforeEvents.entityHurt.unsubscribe(shield);
  mobs[1].applyDamage(5);
  console.log(mobs.map(health).join(" "));
});

//> 10 5
