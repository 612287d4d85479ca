// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L482
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(async () => {
  const ids = new Set();
  for (let round = 0; round < 5; round++) {
    const cow = spawn("cow");
    ids.add(cow.id);
    cow.remove();
    await system.waitTicks(1);
  }
  console.log(`${ids.size} ids, each a ${typeof [...ids][0]}`);
});

//> 5 ids, each a string
