// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L516
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  pig.addEffect("speed", 300);
  const { amplifier, duration } = pig.addEffect("speed", 15, { amplifier: 1 });
  console.log(`amplifier ${amplifier}, ${duration} ticks`);
});

//> amplifier 1, 15 ticks
