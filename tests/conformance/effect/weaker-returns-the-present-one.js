// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9be0c80133b76f5c4fd7f9d1d2ba3ed28efff3c8/packages/parity/goldens/scripting/entity-effects.json
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L516
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  pig.addEffect("speed", 15, { amplifier: 2 });
  const { amplifier, duration } = pig.addEffect("speed", 300, { amplifier: 1 });
  console.log(`amplifier ${amplifier}, ${duration} ticks`);
});

//> amplifier 2, 15 ticks
