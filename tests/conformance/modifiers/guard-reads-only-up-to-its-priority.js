// standing: decision
// source: A guard sees the value with the modifiers up to its own priority applied.
// needs: lifecycle
import { world } from "@minecraft/server";
import { add, guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

guard("entityHurt", { priority: 1 }, () => ({ damage: [add(1), add(20, { priority: 8 })] }));
for (const priority of [4, 9])
  guard("entityHurt", { priority }, (event) => {
    console.log(`${priority} reads ${event.damage}`);
  });

world.afterEvents.worldLoad.subscribe(() => {
  spawn("iron_golem").applyDamage(2);
});

//> 4 reads 3
//> 9 reads 23
