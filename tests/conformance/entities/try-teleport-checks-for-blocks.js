// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9cf218f99ac5c37e7c34822041e29fadac690fbc/packages/parity/goldens/scripting/entity-values.json
// needs: blocks, lifecycle, motion
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  overworld().setBlockType(at(5, 70, 5), "minecraft:stone");
  console.log(`${pig.tryTeleport(at(5.5, 70, 5.5), { checkForBlocks: true })} ${xyz(pig.location)}`);
});

//> false 0 70 0
