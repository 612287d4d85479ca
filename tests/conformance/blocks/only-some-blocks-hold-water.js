// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/487aa8d3b20b6109b9f3b1e60127767ea0bd2560/packages/parity/goldens/scripting/block-members.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const block = overworld().getBlock(at(0, 70, 0));
  for (const type of ["oak_fence", "oak_log"]) {
    block.setType(type);
    show(() => {
      block.setWaterlogged(true);
      const logged = block.isWaterlogged;
      block.setWaterlogged(false);
      return `${logged} then ${block.isWaterlogged}`;
    });
  }
});

//> true then false
//> Error: Block type cannot be waterlogged.
