// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
// needs: lifecycle
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  world.afterEvents.entityDie.subscribe(() => console.log("died"));
  const stand = world.getDimension("overworld").spawnEntity("armor_stand", { x: 0, y: 70, z: 0 });
  console.log(stand.kill(), stand.isValid);
});

//> true false
