// standing: decision
// source: The final damage is clamped at zero.
// needs: lifecycle
import { world } from "@minecraft/server";
import { add, guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 1 }, () => ({ damage: add(-20) }));

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(8);
  console.log(`8 became ${100 - health(golem)}`);
});

//> 8 became 0
