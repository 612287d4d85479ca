// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1967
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
  show(() => cow.addEffect("speed", 20000001));
  show(() => cow.addEffect("speed", 20, { amplifier: 256 }));
  console.log(`has ${cow.getEffects().length}`);
});

//> ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [1]. Value: 20000001, Argument bounds: [1, 20000000]
//> ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [2]: amplifier, Value: 256, Argument bounds: [0, 255]
//> has 0
