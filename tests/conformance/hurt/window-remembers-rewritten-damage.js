// standing: observed
// source: https://github.com/Leikocid/minecraft/blob/e64b7dc394b683a0211025220bcf9a06a65006db/docs/feedback/diagnose-CNTR-X26.md
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

let bonus = 10;
world.beforeEvents.entityHurt.subscribe((event) => {
  if (bonus > 0) event.damage += bonus;
});

system.runTimeout(async () => {
  const golem = spawn("iron_golem");
  golem.applyDamage(5);
  bonus = 0;
  await system.waitTicks(3);
  golem.applyDamage(11);
  console.log(`health ${health(golem)}`);
}, 2);

//> health 85
