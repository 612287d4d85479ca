// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/weather-events.json
// needs: settings
import { WeatherType, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

world.beforeEvents.weatherChange.subscribe((event) => console.log(event.newWeather));

system.runTimeout(async () => {
  for (const weather of [WeatherType.Rain, WeatherType.Rain, WeatherType.Clear]) {
    overworld().setWeather(weather, 900);
    await system.waitTicks(2);
  }
}, 2);

//> Rain
//> Clear
