// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9a674e38c8a9f26e37f6dd3c5c17dfd78752d03a/packages/parity/goldens/scripting/custom-commands.json
import { CommandPermissionLevel, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

system.beforeEvents.startup.subscribe((startup) => {
  startup.customCommandRegistry.registerCommand(
    { name: "town:raze", description: "Razes", permissionLevel: CommandPermissionLevel.Admin },
    () => console.log("ran"),
  );
});

world.afterEvents.worldLoad.subscribe(() => {
  console.log(String(overworld().runCommand("town:raze").successCount));
});

//> 0
