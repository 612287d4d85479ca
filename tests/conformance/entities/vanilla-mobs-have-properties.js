// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9cf218f99ac5c37e7c34822041e29fadac690fbc/packages/parity/goldens/scripting/entity-values.json
// needs: lifecycle, behaviours
import { system, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const spawn = (id) => world.getDimension("overworld").spawnEntity(id, { x: 0, y: 70, z: 0 });
  const pig = spawn("pig");
  const climate = "minecraft:climate_variant";
  pig.setProperty(climate, "warm");
  console.log(pig.getProperty(climate), pig.getProperty("demo:none"));
  try {
    pig.setProperty(climate, "purple");
  } catch (error) {
    console.log(error.name);
  }
  system.runTimeout(() => console.log(pig.getProperty(climate)), 2);
});

//> temperate undefined
//> InvalidArgumentError
//> warm
