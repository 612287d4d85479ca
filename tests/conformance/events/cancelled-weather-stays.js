// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/weather-events.json
// needs: settings
import { WeatherType, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

world.beforeEvents.weatherChange.subscribe((event) => {
  event.cancel = event.newWeather === WeatherType.Thunder;
});
world.afterEvents.weatherChange.subscribe((event) =>
  console.log(`${event.previousWeather} to ${event.newWeather}`),
);

system.runTimeout(() => {
  overworld().setWeather(WeatherType.Thunder, 900);
  overworld().setWeather(WeatherType.Rain, 900);
}, 2);

//> Clear to Rain
