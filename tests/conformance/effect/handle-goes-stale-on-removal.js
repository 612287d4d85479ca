// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L190
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  const effect = cow.addEffect("speed", 40);
  cow.removeEffect("speed");
  console.log(`valid ${effect.isValid}`);
  for (const member of ["amplifier", "typeId", "displayName"]) show(() => effect[member]);
});

//> valid false
//> Error: Failed to get property 'amplifier'.
//> Error: Failed to get property 'typeId'.
//> Error: Failed to get property 'displayName'.
