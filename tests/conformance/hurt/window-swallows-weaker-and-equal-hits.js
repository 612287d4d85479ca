// standing: observed
// source: https://github.com/Leikocid/minecraft/blob/e64b7dc394b683a0211025220bcf9a06a65006db/docs/feedback/diagnose-CNTR-X26.md
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

let heard = 0;
world.beforeEvents.entityHurt.subscribe(() => heard++);

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  console.log([12, 5, 12].map((amount) => golem.applyDamage(amount)).join(" "));
  console.log(`heard ${heard}, health ${health(golem)}`);
});

//> true true true
//> heard 1, health 88
