// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1775
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2477
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) =>
  console.log(`${event.damageSource.cause} ${event.damage}`),
);

world.afterEvents.worldLoad.subscribe(async () => {
  const golem = spawn("iron_golem");
  overworld().createExplosion(golem.location, 3, { breaksBlocks: false });
  await system.waitTicks(1);
  console.log(`health ${health(golem)}`);
});

//> blockExplosion 43
//> health 57
