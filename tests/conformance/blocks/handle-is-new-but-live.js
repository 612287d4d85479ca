// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/blocks.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  const [first, second] = [0, 1].map(() => overworld().getBlock(at(0, 70, 0)));
  first.setType("cobblestone");
  console.log(`same ${first === second}, ${first.typeId}, ${second.typeId}`);
});

//> same false, minecraft:cobblestone, minecraft:cobblestone
