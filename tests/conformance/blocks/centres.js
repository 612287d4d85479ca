// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/487aa8d3b20b6109b9f3b1e60127767ea0bd2560/packages/parity/goldens/scripting/block-members.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const block = overworld().getBlock(at(-2, 70, 5));
  console.log(`${xyz(block.center())}, ${xyz(block.bottomCenter())}`);
});

//> -1.5 70.5 5.5, -1.5 70 5.5
