// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/13268aa478bc33246caa27f69439d44e4755e91b/packages/parity/goldens/scripting/dimension-blocks.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  for (const y of [60, 75]) overworld().setBlockType(at(1, y, 1), "minecraft:stone");
  console.log(
    [undefined, 75, 74].map((from) => overworld().getTopmostBlock({ x: 1.5, z: 1.5 }, from).y).join(" "),
  );
});

//> 75 75 60
