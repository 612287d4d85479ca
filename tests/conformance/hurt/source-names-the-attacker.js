// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { EntityDamageCause, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

let zombie;
const describe =
  (stage) =>
  ({ damageSource }) =>
    console.log(
      `${stage}: ${damageSource.cause}, the zombie ${damageSource.damagingEntity.id === zombie.id}`,
    );
world.beforeEvents.entityHurt.subscribe(describe("before"));
world.afterEvents.entityHurt.subscribe(describe("after"));

world.afterEvents.worldLoad.subscribe(() => {
  zombie = spawn("zombie", 5);
  spawn("pig").applyDamage(2, { cause: EntityDamageCause.entityAttack, damagingEntity: zombie });
});

//> before: entityAttack, the zombie true
//> after: entityAttack, the zombie true
