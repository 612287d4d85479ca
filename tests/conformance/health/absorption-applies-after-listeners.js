// standing: observed
// source: https://github.com/Leikocid/minecraft/blob/9ef70f1f47f5997f004301c838533e1ee4f9e02e/docs/feedback/probe-storm.md
// also: https://github.com/Leikocid/minecraft/blob/e64b7dc394b683a0211025220bcf9a06a65006db/docs/feedback/diagnose-CNTR-X26.md
// needs: effects, lifecycle
import { EntityDamageCause, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  console.log(`listener reads ${event.damage}`);
  event.damage += 3;
});

world.afterEvents.worldLoad.subscribe(async () => {
  const golem = spawn("iron_golem");
  golem.addEffect("absorption", 40);
  await system.waitTicks(2);
  golem.applyDamage(7, { cause: EntityDamageCause.entityAttack });
  console.log(`health ${health(golem)}`);
});

//> listener reads 7
//> health 94
