// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9cf218f99ac5c37e7c34822041e29fadac690fbc/packages/parity/goldens/scripting/entity-values.json
// needs: lifecycle, states
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const spawn = (id) => world.getDimension("overworld").spawnEntity(id, { x: 0, y: 70, z: 0 });
  for (const id of ["pig", "boat"]) {
    const entity = spawn(id);
    const { softDistance, hardDistance, maxDistance } = entity.getComponent("leashable");
    const { seatCount, pullInEntities, passengerMaxWidth } = entity.getComponent("rideable");
    console.log(softDistance, hardDistance, maxDistance, seatCount, pullInEntities, passengerMaxWidth);
  }
});

//> 4 7 12 1 false 0
//> 2 4 12 2 true 1.375
