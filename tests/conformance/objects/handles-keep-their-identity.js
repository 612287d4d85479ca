// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/0c325e00cd55cef81528e33ac83decc3a1adabbd/packages/parity/goldens/scripting/entity-members.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/world-basics.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  console.log(String(world.getEntity(cow.id) === cow && overworld().getEntities()[0] === cow));
  console.log(String(cow.dimension === world.getDimension("minecraft:overworld")));
});

//> true
//> true
