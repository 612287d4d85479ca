// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2343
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

world.beforeEvents.effectAdd.subscribe((event) => show(() => (event.duration = Number("soon"))));

world.afterEvents.worldLoad.subscribe(() => {
  console.log(`kept ${spawn("pig").addEffect("speed", 33).duration}`);
});

//> TypeError: NaN value is not supported. Function return value expected type: number
//> kept 33
