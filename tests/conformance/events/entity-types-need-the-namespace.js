// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2449
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

for (const type of ["pig", "minecraft:pig", "minecraft:cow"])
  world.afterEvents.entityHurt.subscribe(() => console.log(type), { entityTypes: [type] });

world.afterEvents.worldLoad.subscribe(() => {
  spawn("pig").applyDamage(1);
});

//> minecraft:pig
