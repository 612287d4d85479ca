// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9a674e38c8a9f26e37f6dd3c5c17dfd78752d03a/packages/parity/goldens/scripting/custom-commands.json
import { CommandPermissionLevel, CustomCommandParamType, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

const parameter = (type) => ({ name: type.toLowerCase(), type: CustomCommandParamType[type] });

system.beforeEvents.startup.subscribe((startup) => {
  startup.customCommandRegistry.registerCommand(
    {
      name: "town:post",
      description: "Posts a notice",
      permissionLevel: CommandPermissionLevel.Any,
      mandatoryParameters: ["String", "Integer", "Boolean", "Location"].map(parameter),
      optionalParameters: [parameter("Float")],
    },
    (origin, text, days, urgent, place, ...rest) => {
      console.log(`${origin.sourceType} ${JSON.stringify([text, days, urgent, xyz(place), rest])}`);
    },
  );
});

world.afterEvents.worldLoad.subscribe(() => {
  overworld().runCommand('town:post "lost cat" 3 true 4 70 6');
  overworld().runCommand("town:post fair -1 false 0.25 70 0.75 1.5");
});

//> Server ["lost cat",3,true,"4.5 70 6.5",[]]
//> Server ["fair",-1,false,"0.25 70 0.75",[1.5]]
