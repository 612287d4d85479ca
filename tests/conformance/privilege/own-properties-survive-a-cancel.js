// standing: decision
// source: A property write is the script's own effect, not part of the action that it vetoes.
// needs: properties, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.hurtEntity.setDynamicProperty("ward:blocked", event.damage);
  console.log(`read back ${event.hurtEntity.getDynamicProperty("ward:blocked")}`);
  event.cancel = true;
});

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  pig.applyDamage(6);
  console.log(`kept ${pig.getDynamicProperty("ward:blocked")}, health ${health(pig)}`);
});

//> read back 6
//> kept 6, health 10
