// standing: decision
// source: One script must not be able to undo another's protection.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.cancel = true;
});
world.beforeEvents.entityHurt.subscribe((event) => {
  event.cancel = false;
  event.damage = 1;
});

world.afterEvents.worldLoad.subscribe(() => {
  const sheep = spawn("sheep");
  sheep.applyDamage(3);
  console.log(`health ${health(sheep)}`);
});

//> health 8
