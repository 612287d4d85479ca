// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  const spot = at(4, 70, 4);
  overworld().setBlockType(spot, "minecraft:dirt");
  console.log(`returned ${overworld().createExplosion(spot, 3)}, left ${overworld().getBlock(spot).typeId}`);
});

//> returned true, left minecraft:air
