// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: properties
import { world } from "@minecraft/server";

const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  world.setDynamicProperty("shop:door", at(1.1, -7, 16777217));
  console.log(xyz(world.getDynamicProperty("shop:door")));
});

//> 1.100000023841858 -7 16777216
