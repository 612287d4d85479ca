// standing: observed
// source: https://github.com/Leikocid/minecraft/blob/e64b7dc394b683a0211025220bcf9a06a65006db/docs/feedback/diagnose-CNTR-X26.md
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

system.runTimeout(async () => {
  const [early, late] = [spawn("iron_golem"), spawn("iron_golem", 6)];
  early.applyDamage(6);
  late.applyDamage(6);
  await system.waitTicks(9);
  early.applyDamage(9);
  await system.waitTicks(1);
  late.applyDamage(9);
  console.log(`nine ticks apart ${health(early)}, ten ticks apart ${health(late)}`);
}, 2);

//> nine ticks apart 91, ten ticks apart 85
