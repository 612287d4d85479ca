// standing: decision
// source: The final damage is never below zero; the game's behaviour is unknown.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.damage = -3;
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.getComponent("minecraft:health").setCurrentValue(5);
  cow.applyDamage(2);
  console.log(`health ${health(cow)}`);
});

//> health 5
