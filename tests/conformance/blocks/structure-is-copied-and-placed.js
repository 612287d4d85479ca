// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/59c7ab966983bfb1934f99aa9316c9ff51068ed9/packages/parity/goldens/scripting/structures.json
// needs: blocks, storage
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  overworld().setBlockType(at(1, 70, 0), "minecraft:glass");
  const hut = world.structureManager.createFromWorld("town:hut", overworld(), at(1, 71, 0), at(0, 70, 0));
  console.log(`size ${xyz(hut.size)}, holds ${hut.getBlockPermutation(at(1, 0, 0)).type.id}`);
  world.structureManager.place("town:hut", overworld(), at(8, 80, 8));
  console.log(overworld().getBlock(at(9, 80, 8)).typeId);
});

//> size 2 2 1, holds minecraft:glass
//> minecraft:glass
