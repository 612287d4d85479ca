// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2177
// needs: lifecycle
import { Entity, Player, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  console.log(`${pig} ${pig.constructor.name} ${pig instanceof Entity} ${pig instanceof Player}`);
});

//> [object Object] Entity true false
