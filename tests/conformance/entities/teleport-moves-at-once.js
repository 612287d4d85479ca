// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/9cf218f99ac5c37e7c34822041e29fadac690fbc/packages/parity/goldens/scripting/entity-values.json
// needs: lifecycle, motion
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  console.log(`${pig.teleport(at(6.5, 80, -2.5))} ${xyz(pig.location)}`);
  console.log(`${pig.tryTeleport(at(1.5, 75, 1.5))} ${xyz(pig.location)}`);
});

//> undefined 6.5 80 -2.5
//> true 1.5 75 1.5
