// standing: decision
// source: Returning nothing is the pass verdict.
// needs: lifecycle
import { world } from "@minecraft/server";
import { guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 0 }, (event) => {
  console.log(`reads ${event.damage}`);
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyDamage(3);
  console.log(`health ${health(cow)}`);
});

//> reads 3
//> health 7
