// standing: decision
// source: The one-shot idiom must work without skipping the next listener.
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

const once = world.afterEvents.entityHurt.subscribe(() => {
  console.log("once");
  world.afterEvents.entityHurt.unsubscribe(once);
});
world.afterEvents.entityHurt.subscribe(() => console.log("always"));

world.afterEvents.worldLoad.subscribe(async () => {
  spawn("cow").applyDamage(1);
  await system.waitTicks(2);
  spawn("pig", 4).applyDamage(1);
});

//> once
//> always
//> always
