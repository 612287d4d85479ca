// standing: decision
// source: Mojang's metadata types the field as a float, and other float properties round this way.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.entityHurt.subscribe((event) => {
  event.damage = 0.1;
  console.log(String(event.damage));
});

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(5);
});

//> 0.10000000149011612
