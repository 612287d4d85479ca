// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9a674e38c8a9f26e37f6dd3c5c17dfd78752d03a/packages/parity/goldens/scripting/custom-commands.json
import { CommandPermissionLevel, system } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

system.beforeEvents.startup.subscribe((startup) => {
  for (const name of ["town:bell", "town:bell", "bell"])
    show(() =>
      startup.customCommandRegistry.registerCommand(
        { name, description: "Rings", permissionLevel: CommandPermissionLevel.Any },
        () => undefined,
      ),
    );
});

//> undefined
//> CustomCommandError: Custom Command 'town:bell' was already registered.
//> NamespaceNameError: There was an error with name 'bell': string must be prefixed with a namespace (eg. namespace:value).
