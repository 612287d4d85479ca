// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/blocks.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const block = overworld().getBlock(at(-0.5, 70.9, 3.1));
  console.log(`${block.typeId} at ${xyz(block.location)}, also ${xyz(block)}, in ${block.dimension.id}`);
});

//> minecraft:air at -1 70 3, also -1 70 3, in minecraft:overworld
