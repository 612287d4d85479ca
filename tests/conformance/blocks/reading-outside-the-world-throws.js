// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/blocks.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/487aa8d3b20b6109b9f3b1e60127767ea0bd2560/packages/parity/goldens/scripting/block-members.json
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
  show(() => overworld().getBlock(at(1, -80, 2)));
  show(() =>
    overworld()
      .getBlock(at(1, 300, 2))
      .above(50),
  );
});

//> LocationOutOfWorldBoundariesError: Trying to access location (1.0, -80.0, 2.0) which is outside of the world boundaries.
//> LocationOutOfWorldBoundariesError: Trying to access location (1.0, 350.0, 2.0) which is outside of the world boundaries.
