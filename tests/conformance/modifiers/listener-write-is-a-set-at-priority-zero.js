// standing: decision
// source: A listener's write replaces lower priorities, and higher ones apply on top of it.
// needs: lifecycle
import { world } from "@minecraft/server";
import { add, guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: -3 }, () => ({ damage: add(40) }));
guard("entityHurt", { priority: 3 }, () => ({ damage: add(4) }));
world.beforeEvents.entityHurt.subscribe((event) => {
  console.log(`listener reads ${event.damage}`);
  event.damage = 2;
});

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(7);
  console.log(`health ${health(golem)}`);
});

//> listener reads 47
//> health 94
