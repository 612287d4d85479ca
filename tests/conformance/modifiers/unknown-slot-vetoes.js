// standing: decision
// source: A misspelt slot is a malformed verdict, and protection fails closed.
// needs: lifecycle
// exit: 1
import { world } from "@minecraft/server";
import { guard, set } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 0 }, () => ({ damgae: set(1) }));

world.afterEvents.worldLoad.subscribe(() => {
  const sheep = spawn("sheep");
  sheep.applyDamage(6);
  console.log(`health ${health(sheep)}`);
});

//> health 8
