// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/131a69a4d608520b99ec1cbd3a7ff587ebdffd53/packages/parity/goldens/scripting/player-feedback.json
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  try {
    world.getDimension("overworld").playSound("random.pop", { x: 0, y: 70, z: 0 }, { volume: -1 });
  } catch (error) {
    console.log(`${error}`);
  }
});

//> PropertyOutOfBoundsError: Unsupported or out of bounds value set on Property: volume, Value: -1, Property min: 0
