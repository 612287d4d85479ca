// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/block-inventory.json
// needs: blocks, inventories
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
  overworld().setBlockType(at(0, 70, 0), "minecraft:dirt");
  show(() =>
    overworld()
      .getBlock(at(0, 70, 0))
      .getComponent("inventory"),
  );
});

//> undefined
