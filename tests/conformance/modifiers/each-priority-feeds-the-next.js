// standing: decision
// source: The result of one priority is the base of the next.
// needs: lifecycle
import { world } from "@minecraft/server";
import { add, addMultipliedBase, guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 2 }, () => ({ damage: add(4) }));
guard("entityHurt", { priority: 1 }, () => ({ damage: addMultipliedBase(1) }));

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(8);
  console.log(`8 became ${100 - health(golem)}`);
});

//> 8 became 20
