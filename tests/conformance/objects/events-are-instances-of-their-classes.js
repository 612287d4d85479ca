// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { EntityHurtAfterEvent, EntityHurtBeforeEvent, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.entityHurt.subscribe((event) =>
  console.log(String(event instanceof EntityHurtBeforeEvent)),
);
world.afterEvents.entityHurt.subscribe((event) => console.log(String(event instanceof EntityHurtAfterEvent)));

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(1);
});

//> true
//> true
