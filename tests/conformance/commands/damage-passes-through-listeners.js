// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2477
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  console.log(`${event.damageSource.cause} ${event.damage}`);
  event.damage = 1;
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  overworld().runCommand("damage @e[type=cow] 7 entity_attack");
  console.log(`health ${health(cow)}`);
});

//> entityAttack 7
//> health 9
