// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/block-inventory.json
// needs: blocks, inventories
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
function chest(x = 0) {
  const block = overworld().getBlock({ x, y: 70, z: 0 });
  block.setType("minecraft:chest");
  return block.getComponent("minecraft:inventory").container;
}

world.afterEvents.worldLoad.subscribe(() => {
  const box = chest();
  console.log(
    `${box.size} slots, ${box.emptySlotsCount} empty, valid ${box.isValid}, first holds ${box.getItem(0)}`,
  );
});

//> 27 slots, 27 empty, valid true, first holds undefined
