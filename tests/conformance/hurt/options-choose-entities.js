// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe(
  (event) => {
    event.damage = 1;
  },
  { entityFilter: { excludeTypes: ["minecraft:pig"] } },
);

world.afterEvents.worldLoad.subscribe(() => {
  const mobs = [spawn("pig"), spawn("cow", 4)];
  mobs.forEach((mob) => mob.applyDamage(5));
  console.log(mobs.map(health).join(" "));
});

//> 5 9
