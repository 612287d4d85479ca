// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  overworld().setBlockType(at(2, 70, 2), "minecraft:stone");
  for (const [from, direction] of [
    [at(2.25, 78, 2.5), at(0, -1, 0)],
    [at(-3, 70.75, 2.5), at(1, 0, 0)],
  ]) {
    const { block, face, faceLocation } = overworld().getBlockFromRay(from, direction);
    console.log(`${xyz(block.location)} ${face} ${xyz(faceLocation)}`);
  }
});

//> 2 70 2 Up 0.25 0 0.5
//> 2 70 2 West 0 0.75 0.5
