// standing: decision
// source: A vetoed action commits nothing, so there is nothing to observe.
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

const heard = [];
world.beforeEvents.entityHurt.subscribe((event) => {
  event.cancel = event.hurtEntity.typeId === "minecraft:cow";
});
world.afterEvents.entityHurt.subscribe((event) => heard.push(`hurt ${event.hurtEntity.typeId}`));
world.afterEvents.entityDie.subscribe((event) => heard.push(`death ${event.deadEntity.typeId}`));

world.afterEvents.worldLoad.subscribe(async () => {
  spawn("cow").applyDamage(50);
  spawn("pig", 4).applyDamage(50);
  await system.waitTicks(2);
  console.log(heard.join(", "));
});

//> hurt minecraft:pig, death minecraft:pig
