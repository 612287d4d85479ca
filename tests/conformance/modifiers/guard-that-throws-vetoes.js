// standing: decision
// source: Protection fails closed.
// needs: lifecycle
// exit: 1
import { world } from "@minecraft/server";
import { guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 0 }, () => {
  throw new Error("deliberate");
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyDamage(6);
  console.log(`health ${health(cow)}`);
});

//> health 10
