// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9cf218f99ac5c37e7c34822041e29fadac690fbc/packages/parity/goldens/scripting/entity-values.json
// needs: lifecycle, states, inventories
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const spawn = (id) => world.getDimension("overworld").spawnEntity(id, { x: 0, y: 70, z: 0 });
  for (const id of ["horse", "strider", "snowball"]) {
    const ids = spawn(id).getComponents().map(({ typeId }) => typeId.replace("minecraft:", ""));
    console.log(ids.filter((name) => !["health", "movement", "type_family"].includes(name)).sort().join(" "));
  }
  console.log(spawn("arrow").getComponent("type_family").getTypeFamilies().sort().join());
});

//> breathable healable is_hidden_when_invisible lava_movement leashable mark_variant movement.basic navigation.walk rideable tamemount underwater_movement variant
//> fire_immune is_hidden_when_invisible lava_movement leashable movement.basic navigation.walk underwater_movement
//> projectile
//> arrow,projectile
