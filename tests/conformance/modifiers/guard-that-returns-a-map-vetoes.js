// standing: decision
// source: Only a plain object names slots, and protection fails closed.
// needs: lifecycle
// exit: 1
import { world } from "@minecraft/server";
import { guard, set } from "beforehand";

const spawn = () => world.getDimension("overworld").spawnEntity("minecraft:pig", { x: 0, y: 70, z: 0 });

let verdict;
guard("entityHurt", () => verdict);

world.afterEvents.worldLoad.subscribe(() => {
  for (verdict of [{}, new Map([["damage", set(1)]])]) {
    const pig = spawn();
    pig.applyDamage(6);
    console.log(`health ${pig.getComponent("minecraft:health").currentValue}`);
  }
});

//> health 4
//> health 10
