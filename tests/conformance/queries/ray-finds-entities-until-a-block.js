// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
// needs: blocks, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  overworld().spawnEntity("minecraft:pig", at(0.5, 70, 6.5));
  const cast = (options) => overworld().getEntitiesFromRay(at(0.5, 70.5, 0.5), at(0, 0, 1), options);
  console.log(
    `${cast()[0].entity.typeId} about ${Math.floor(cast()[0].distance)} away, ${cast({ maxDistance: 3 }).length} within 3`,
  );
  overworld().setBlockType(at(0, 70, 3), "minecraft:stone");
  console.log(`${cast().length} behind stone, ${cast({ ignoreBlockCollision: true }).length} through it`);
});

//> minecraft:pig about 5 away, 0 within 3
//> 0 behind stone, 1 through it
