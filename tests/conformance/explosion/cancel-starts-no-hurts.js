// standing: decision
// source: The hurts are follow-ups of the explosion, and a vetoed action has none.
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.explosion.subscribe((event) => {
  event.cancel = true;
});
world.beforeEvents.entityHurt.subscribe(() => console.log("hurt attempted"));
world.afterEvents.explosion.subscribe(() => console.log("exploded"));

world.afterEvents.worldLoad.subscribe(async () => {
  const pig = spawn("pig");
  overworld().createExplosion(pig.location, 3, { breaksBlocks: false });
  await system.waitTicks(2);
  console.log(`health ${health(pig)}`);
});

//> health 10
