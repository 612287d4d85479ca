// standing: decision
// source: A protection script that edits and then fails should still protect.
// needs: lifecycle
// exit: 1
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.damage = 2;
  throw new Error("deliberate");
});
world.beforeEvents.entityHurt.subscribe((event) => console.log(`next listener reads ${event.damage}`));

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  console.log(`returned ${cow.applyDamage(9)}, health ${health(cow)}`);
});

//> next listener reads 2
//> returned true, health 8
