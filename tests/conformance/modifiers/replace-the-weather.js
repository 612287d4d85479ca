// standing: decision
// source: Slots that are not numbers take a set.
// needs: settings
import { WeatherType, world } from "@minecraft/server";
import { guard, set } from "beforehand";

const overworld = () => world.getDimension("overworld");

guard("weatherChange", { priority: 0 }, () => ({ newWeather: set(WeatherType.Rain) }));
world.afterEvents.weatherChange.subscribe((event) => console.log(event.newWeather));

world.afterEvents.worldLoad.subscribe(() => {
  overworld().setWeather(WeatherType.Thunder, 400);
});

//> Rain
