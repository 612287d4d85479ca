// standing: decision
// source: Declared modifiers alone change the excess over the last hit, and the result lands.
// needs: lifecycle
import { world } from "@minecraft/server";
import { addMultipliedTotal, guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 0 }, (event) =>
  event.damage === 6 ? { damage: addMultipliedTotal(-0.5) } : undefined,
);

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(10);
  golem.applyDamage(16);
  console.log(`health ${health(golem)}`);
});

//> health 87
