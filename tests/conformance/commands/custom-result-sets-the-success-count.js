// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9a674e38c8a9f26e37f6dd3c5c17dfd78752d03a/packages/parity/goldens/scripting/custom-commands.json
import { CommandPermissionLevel, CustomCommandStatus, system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

const results = [{ status: CustomCommandStatus.Success }, undefined, { status: CustomCommandStatus.Failure }];

system.beforeEvents.startup.subscribe((startup) => {
  startup.customCommandRegistry.registerCommand(
    { name: "town:bell", description: "Rings", permissionLevel: CommandPermissionLevel.Any },
    () => results.shift(),
  );
});

world.afterEvents.worldLoad.subscribe(() => {
  console.log(
    ["town:bell", "bell", "town:bell"]
      .map((command) => overworld().runCommand(command).successCount)
      .join(" "),
  );
});

//> 1 1 0
