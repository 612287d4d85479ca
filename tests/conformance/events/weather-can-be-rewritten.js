// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: settings
import { WeatherType, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

world.beforeEvents.weatherChange.subscribe((event) => {
  event.newWeather = WeatherType.Thunder;
});
world.afterEvents.weatherChange.subscribe((event) => console.log(event.newWeather));

system.runTimeout(() => {
  overworld().setWeather(WeatherType.Rain, 900);
}, 2);

//> Thunder
