// standing: observed
// source: https://github.com/Leikocid/minecraft/blob/9ef70f1f47f5997f004301c838533e1ee4f9e02e/docs/feedback/probe-storm.md
// needs: lifecycle
import { EntityDamageCause, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.entityHurt.subscribe((event) => {
  event.damage += 9;
});
world.afterEvents.entityDie.subscribe(({ deadEntity, damageSource }) =>
  console.log(`${deadEntity.typeId} died of ${damageSource.cause} by ${damageSource.damagingEntity.typeId}`),
);

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(2, {
    cause: EntityDamageCause.entityAttack,
    damagingEntity: spawn("iron_golem", 3),
  });
});

//> minecraft:cow died of entityAttack by minecraft:iron_golem
