// standing: decision
// source: A verdict is needed at once, and protection fails closed.
// needs: lifecycle
// exit: 1
import { world } from "@minecraft/server";
import { guard, set } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 0 }, async () => ({ damage: set(1) }));

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  pig.applyDamage(6);
  console.log(`health ${health(pig)}`);
});

//> health 10
