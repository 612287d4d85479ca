// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L471
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

const listener = (event) => console.log(`hurt by ${event.damage}`);
for (let times = 0; times < 3; times++) world.afterEvents.entityHurt.subscribe(listener);

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(2);
});

//> hurt by 2
