// standing: decision
// source: A set discards earlier modifiers, and later ones build on it.
// needs: lifecycle
import { world } from "@minecraft/server";
import { add, guard, set } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 1 }, () => ({ damage: add(50) }));
guard("entityHurt", { priority: 2 }, () => ({ damage: set(3) }));
guard("entityHurt", { priority: 3 }, () => ({ damage: add(2) }));

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(8);
  console.log(`8 became ${100 - health(golem)}`);
});

//> 8 became 5
