// standing: decision
// source: Base multipliers of one priority are summed before they apply.
// needs: lifecycle
import { world } from "@minecraft/server";
import { addMultipliedBase, guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 0 }, () => ({ damage: addMultipliedBase(0.5) }));
guard("entityHurt", { priority: 0 }, () => ({ damage: addMultipliedBase(0.5) }));

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(8);
  console.log(`8 became ${100 - health(golem)}`);
});

//> 8 became 16
