// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9cf218f99ac5c37e7c34822041e29fadac690fbc/packages/parity/goldens/scripting/entity-values.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/0c325e00cd55cef81528e33ac83decc3a1adabbd/packages/parity/goldens/scripting/entity-members.json
// needs: lifecycle, motion
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  console.log(`facing ${xyz(pig.getViewDirection())}`);
  pig.setRotation({ x: -20, y: 135 });
  console.log(`${pig.getRotation().x} ${pig.getRotation().y}`);
});

//> facing 0 0 1
//> -20 135
