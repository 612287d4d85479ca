// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { EntityDamageCause, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe(
  (event) => {
    event.cancel = true;
  },
  { allowedDamageCauses: [EntityDamageCause.fall, EntityDamageCause.magic] },
);

world.afterEvents.worldLoad.subscribe(() => {
  ["fall", "contact", "magic"].forEach((cause, index) => {
    const pig = spawn("pig", 3 * index);
    pig.applyDamage(4, { cause });
    console.log(`${cause}: ${health(pig)}`);
  });
});

//> fall: 10
//> contact: 6
//> magic: 10
