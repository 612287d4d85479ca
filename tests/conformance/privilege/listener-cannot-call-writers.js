// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2801
// also: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/weather-events.json
// needs: lifecycle
import { WeatherType, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.beforeEvents.entityHurt.subscribe(({ hurtEntity }) => {
  show(() => hurtEntity.triggerEvent("minecraft:entity_born"));
  show(() => overworld().setWeather(WeatherType.Thunder));
});

world.afterEvents.worldLoad.subscribe(() => {
  spawn("pig").applyDamage(1);
});

//> ReferenceError: Native function [Entity::triggerEvent] cannot be used in restricted execution.
//> ReferenceError: Native function [Dimension::setWeather] cannot be used in restricted execution.
