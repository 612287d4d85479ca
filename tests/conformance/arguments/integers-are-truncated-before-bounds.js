// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2011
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
  show(() => cow.addEffect("speed", 0.9));
  const { duration, amplifier } = cow.addEffect("speed", 8.9, { amplifier: 2.9 });
  console.log(`${duration} ticks, amplifier ${amplifier}`);
});

//> ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [1]. Value: 0, Argument bounds: [1, 20000000]
//> 8 ticks, amplifier 2
