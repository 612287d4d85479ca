// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9a674e38c8a9f26e37f6dd3c5c17dfd78752d03a/packages/parity/goldens/scripting/custom-commands.json
import { CommandPermissionLevel, system, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

let registry;

system.beforeEvents.startup.subscribe((startup) => {
  registry = startup.customCommandRegistry;
});

world.afterEvents.worldLoad.subscribe(() => {
  show(() =>
    registry.registerCommand(
      { name: "town:bell", description: "Rings", permissionLevel: CommandPermissionLevel.Any },
      () => undefined,
    ),
  );
});

//> CustomCommandError: Custom Command registration failed outside of the ModuleStartup event.
