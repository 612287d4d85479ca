// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L3248
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  const filter = { families: [], excludeFamilies: [], tags: [], excludeTags: [] };
  console.log(`${cow.matches(filter)} ${overworld().getEntities(filter).length}`);
});

//> true 1
