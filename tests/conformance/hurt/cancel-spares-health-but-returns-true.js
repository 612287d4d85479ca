// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1775
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.cancel = true;
});

world.afterEvents.worldLoad.subscribe(async () => {
  const cow = spawn("cow");
  console.log(`returned ${cow.applyDamage(7)}`);
  await system.waitTicks(2);
  console.log(`health ${health(cow)}`);
});

//> returned true
//> health 10
