// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.beforeEvents.entityHurt.subscribe(({ hurtEntity: mob }) => {
  console.log(`${mob.typeId} at ${xyz(mob.location)} in ${mob.dimension.id}`);
  console.log(
    `health ${health(mob)}, one of ${overworld().getEntities().length}, found ${world.getEntity(mob.id) === mob}`,
  );
});

world.afterEvents.worldLoad.subscribe(() => {
  spawn("sheep", 3).applyDamage(1);
});

//> minecraft:sheep at 3 70 0 in minecraft:overworld
//> health 8, one of 1, found true
