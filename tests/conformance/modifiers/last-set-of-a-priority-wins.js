// standing: decision
// source: Modifiers of one priority apply in the order declared.
// needs: lifecycle
import { world } from "@minecraft/server";
import { guard, set } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 0 }, () => ({ damage: set(30) }));
guard("entityHurt", { priority: 0 }, () => ({ damage: set(12) }));

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(8);
  console.log(`8 became ${100 - health(golem)}`);
});

//> 8 became 12
