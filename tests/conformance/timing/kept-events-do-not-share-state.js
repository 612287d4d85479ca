// standing: decision
// source: Each dispatch has an event of its own, so a kept one never shows a later action.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

const kept = [];
world.beforeEvents.entityHurt.subscribe((event) => kept.push(event));

world.afterEvents.worldLoad.subscribe(() => {
  spawn("pig").applyDamage(2);
  spawn("cow", 4).applyDamage(5);
  console.log(kept.map((event) => `${event.hurtEntity.typeId} ${event.damage}`).join(", "));
});

//> minecraft:pig 2, minecraft:cow 5
