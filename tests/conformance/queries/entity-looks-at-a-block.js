// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9cf218f99ac5c37e7c34822041e29fadac690fbc/packages/parity/goldens/scripting/entity-values.json
// needs: blocks, lifecycle, motion
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  overworld().setBlockType(at(0, 66, 0), "minecraft:stone");
  const cow = overworld().spawnEntity("minecraft:cow", at(0.5, 70, 0.5));
  cow.setRotation({ x: 90, y: 0 });
  const hit = cow.getBlockFromViewDirection({ maxDistance: 10 });
  console.log(
    `${hit.block.typeId} ${hit.face}, too short: ${cow.getBlockFromViewDirection({ maxDistance: 1 })}`,
  );
});

//> minecraft:stone Up, too short: undefined
