// standing: observed
// source: https://github.com/Leikocid/minecraft/blob/e64b7dc394b683a0211025220bcf9a06a65006db/docs/feedback/diagnose-CNTR-X26.md
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

let rewrite;
world.beforeEvents.entityHurt.subscribe((event) => {
  if (rewrite !== undefined) event.damage = rewrite;
});

system.runTimeout(async () => {
  const golems = [spawn("iron_golem"), spawn("iron_golem", 6)];
  golems.forEach((golem) => golem.applyDamage(8));
  await system.waitTicks(2);
  rewrite = 6;
  golems[0].applyDamage(45);
  rewrite = 13;
  golems[1].applyDamage(45);
  console.log(`below is dropped: ${health(golems[0])}, above lands whole: ${health(golems[1])}`);
}, 2);

//> below is dropped: 92, above lands whole: 79
