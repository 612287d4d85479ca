// standing: decision
// source: Each hurt is an action of its own, so listeners can cancel one and rewrite another.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;
const at = (x, y, z) => ({ x, y, z });

world.beforeEvents.entityHurt.subscribe((event) => {
  if (event.hurtEntity.typeId === "minecraft:cow") event.cancel = true;
  else event.damage = 3;
});

world.afterEvents.worldLoad.subscribe(() => {
  const mobs = [spawn("cow", 1), spawn("pig", -1)];
  overworld().createExplosion(at(0, 70, 0), 3, { breaksBlocks: false });
  console.log(mobs.map(health).join(" "));
});

//> 10 7
