// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9cf218f99ac5c37e7c34822041e29fadac690fbc/packages/parity/goldens/scripting/entity-values.json
// needs: lifecycle, states
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  console.log(`${pig.setOnFire(3)} ${pig.getComponent("onfire").onFireTicksRemaining}`);
  console.log(`${pig.extinguishFire()} ${pig.extinguishFire()}`);
});

//> true 60
//> true true
