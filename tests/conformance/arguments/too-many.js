// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2263
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  show(() => cow.kill(true));
  show(() => cow.getComponent("health", "again"));
  show(() => cow.applyDamage(1, undefined, 3));
  console.log(`health ${health(cow)}`);
});

//> TypeError: Incorrect number of arguments to function. Expected 0, received 1
//> TypeError: Incorrect number of arguments to function. Expected 1, received 2
//> TypeError: Incorrect number of arguments to function. Expected 1-2, received 3
//> health 10
