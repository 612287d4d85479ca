// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9cf218f99ac5c37e7c34822041e29fadac690fbc/packages/parity/goldens/scripting/entity-values.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const { center, extent } = spawn("pig").getAABB();
  console.log([extent.x, extent.y, extent.z, center.y].map((value) => value.toFixed(2)).join(" "));
});

//> 0.45 0.45 0.45 70.45
