// standing: observed
// source: https://github.com/Leikocid/minecraft/blob/9ef70f1f47f5997f004301c838533e1ee4f9e02e/docs/feedback/probe-storm.md
// needs: effects, lifecycle
import { EntityDamageCause, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.damage = 20;
});

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.addEffect("resistance", 40, { amplifier: 2 });
  golem.applyDamage(5, { cause: EntityDamageCause.entityAttack });
  console.log(`health ${health(golem)}`);
});

//> health 80
