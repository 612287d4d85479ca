// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/487aa8d3b20b6109b9f3b1e60127767ea0bd2560/packages/parity/goldens/scripting/block-members.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const block = overworld().getBlock(at(0, 70, 0));
  console.log(
    ["above", "below", "north", "south", "east", "west"].map((side) => xyz(block[side]())).join(", "),
  );
  console.log(
    [block.above(4), block.below(0), block.below(-1), block.offset(at(2, -3, 1))].map(xyz).join(", "),
  );
});

//> 0 71 0, 0 69 0, 0 70 -1, 0 70 1, 1 70 0, -1 70 0
//> 0 74 0, 0 70 0, 0 71 0, 2 67 1
