// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2404
// needs: lifecycle
import { EntityDamageCause, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

for (const type of ["zombie", "sheep"])
  world.afterEvents.entityDie.subscribe(() => console.log(type), { entityTypes: [`minecraft:${type}`] });

world.afterEvents.worldLoad.subscribe(() => {
  spawn("sheep").applyDamage(20, {
    cause: EntityDamageCause.entityAttack,
    damagingEntity: spawn("zombie", 3),
  });
});

//> sheep
