// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  overworld().spawnEntity("minecraft:pig", at(3.5, 70, 3.5));
  console.log(
    [at(3, 70, 3), at(6, 70, 3)].map((spot) => overworld().getEntitiesAtBlockLocation(spot).length).join(" "),
  );
});

//> 1 0
