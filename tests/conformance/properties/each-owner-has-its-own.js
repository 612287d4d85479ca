// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: properties, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const owners = [world, spawn("cow"), spawn("cow", 4)];
  owners.forEach((owner, index) => owner.setDynamicProperty("farm:rank", index));
  owners[1].clearDynamicProperties();
  console.log(owners.map((owner) => String(owner.getDynamicProperty("farm:rank"))).join(" "));
});

//> 0 undefined 2
