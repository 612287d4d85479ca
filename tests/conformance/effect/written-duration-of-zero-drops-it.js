// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2343
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.effectAdd.subscribe((event) => {
  event.duration -= 30;
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  for (const ticks of [10, 30, 31])
    console.log(`${ticks}: ${cow.addEffect("haste", ticks)?.duration}, has ${cow.getEffects().length}`);
});

//> 10: undefined, has 0
//> 30: undefined, has 0
//> 31: 1, has 1
