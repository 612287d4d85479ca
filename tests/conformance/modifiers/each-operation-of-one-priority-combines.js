// standing: decision
// source: Within a priority, sums come first, then base multipliers, then total multipliers.
// needs: lifecycle
import { world } from "@minecraft/server";
import { add, addMultipliedBase, addMultipliedTotal, guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 0 }, () => ({ damage: addMultipliedTotal(1) }));
guard("entityHurt", { priority: 0 }, () => ({ damage: addMultipliedBase(0.5) }));
guard("entityHurt", { priority: 0 }, () => ({ damage: add(4) }));

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(8);
  console.log(`8 became ${100 - health(golem)}`);
});

//> 8 became 36
