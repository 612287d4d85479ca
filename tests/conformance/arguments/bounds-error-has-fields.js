// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1967
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  try {
    spawn("cow").addEffect("speed", -5);
  } catch (error) {
    console.log(
      `${error.constructor.name}: argument ${error.index} was ${error.value}, not ${error.minValue} to ${error.maxValue}`,
    );
  }
});

//> ArgumentOutOfBoundsError: argument 1 was -5, not 1 to 20000000
