// standing: decision
// source: Total multipliers of one priority multiply each other.
// needs: lifecycle
import { world } from "@minecraft/server";
import { addMultipliedTotal, guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 0 }, () => ({ damage: addMultipliedTotal(0.5) }));
guard("entityHurt", { priority: 0 }, () => ({ damage: addMultipliedTotal(0.5) }));

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(8);
  console.log(`8 became ${100 - health(golem)}`);
});

//> 8 became 18
