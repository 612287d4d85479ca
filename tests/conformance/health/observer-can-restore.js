// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2739
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.afterEvents.entityHurt.subscribe(({ hurtEntity }) =>
  hurtEntity.getComponent("health").resetToMaxValue(),
);

world.afterEvents.worldLoad.subscribe(async () => {
  const cow = spawn("cow");
  cow.applyDamage(6);
  console.log(`hit: ${health(cow)}`);
  await system.waitTicks(1);
  console.log(`restored: ${health(cow)}`);
});

//> hit: 4
//> restored: 10
