// standing: decision
// source: A vetoed action commits nothing, so the weaker effect stays and no observer hears of the stronger.
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.effectAdd.subscribe((event) => {
  event.cancel = event.duration > 100;
});
world.afterEvents.effectAdd.subscribe(() => console.log("added"));

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.addEffect("speed", 50);
  cow.addEffect("speed", 500, { amplifier: 4 });
  console.log(`amplifier ${cow.getEffect("speed").amplifier}, ${cow.getEffect("speed").duration} ticks`);
});

//> amplifier 0, 50 ticks
//> added
