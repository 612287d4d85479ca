// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9a674e38c8a9f26e37f6dd3c5c17dfd78752d03a/packages/parity/goldens/scripting/custom-commands.json
import { CommandPermissionLevel, WeatherType, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

system.beforeEvents.startup.subscribe((startup) => {
  startup.customCommandRegistry.registerCommand(
    { name: "town:rain", description: "Calls rain", permissionLevel: CommandPermissionLevel.Any },
    () => {
      show(() => overworld().setWeather(WeatherType.Rain));
    },
  );
});

world.afterEvents.worldLoad.subscribe(() => {
  overworld().runCommand("town:rain");
});

//> ReferenceError: Native function [Dimension::setWeather] cannot be used in restricted execution.
