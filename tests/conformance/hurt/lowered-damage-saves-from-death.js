// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2477
// needs: lifecycle
import { EntityDamageCause, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.damage = 0.25;
});
world.afterEvents.entityDie.subscribe(() => console.log("died"));

world.afterEvents.worldLoad.subscribe(async () => {
  const sheep = spawn("sheep");
  sheep.applyDamage(64, { cause: EntityDamageCause.fall });
  await system.waitTicks(2);
  console.log(`health ${health(sheep)}`);
});

//> health 7.75
