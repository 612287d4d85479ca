// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L294
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

for (const type of ["entityHurt", "entityDie", "entityRemove"])
  world.afterEvents[type].subscribe(() => console.log(type));

system.runTimeout(() => {
  spawn("cow").remove();
}, 2);

//> entityRemove
