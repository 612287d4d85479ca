// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2343
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.effectAdd.subscribe((event) => {
  event.duration = 55555555;
});

world.afterEvents.worldLoad.subscribe(() => {
  console.log(String(spawn("pig").addEffect("night_vision", 20).duration));
});

//> 20000000
