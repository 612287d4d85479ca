// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/custom-command-errors.json
import { CommandPermissionLevel, CustomCommandParamType, system, world } from "@minecraft/server";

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
    {
      name: "town:tax",
      description: "Taxes",
      permissionLevel: CommandPermissionLevel.Any,
      mandatoryParameters: [{ name: "rate", type: CustomCommandParamType.Integer }],
    },
    () => console.log("ran"),
  );
});

world.afterEvents.worldLoad.subscribe(() => {
  show(() => overworld().runCommand("town:tax steep"));
});

//> CommandError: Error occurred with parsing command params: Syntax error: Unexpected "steep": at "town:tax >>steep<<"
