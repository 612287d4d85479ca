// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/weather-events.json
// needs: settings
import { WeatherType, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

world.beforeEvents.weatherChange.subscribe((event) =>
  console.log(`before: ${event.previousWeather} to ${event.newWeather} for ${event.duration}`),
);
world.afterEvents.weatherChange.subscribe((event) =>
  console.log(`after: ${event.previousWeather} to ${event.newWeather} in ${event.dimension}`),
);

system.runTimeout(() => {
  overworld().setWeather(WeatherType.Thunder, 750);
}, 2);

//> before: Clear to Thunder for 750
//> after: Clear to Thunder in overworld
