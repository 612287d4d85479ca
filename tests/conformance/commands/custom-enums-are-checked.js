// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9a674e38c8a9f26e37f6dd3c5c17dfd78752d03a/packages/parity/goldens/scripting/custom-commands.json
import { CommandPermissionLevel, CustomCommandParamType, system } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

system.beforeEvents.startup.subscribe((startup) => {
  const registry = startup.customCommandRegistry;
  for (let times = 0; times < 2; times++) show(() => registry.registerEnum("town:tone", ["low", "high"]));
  const mandatoryParameters = [{ name: "town:pace", type: CustomCommandParamType.Enum }];
  show(() =>
    registry.registerCommand(
      {
        name: "town:bell",
        description: "Rings",
        permissionLevel: CommandPermissionLevel.Any,
        mandatoryParameters,
      },
      () => undefined,
    ),
  );
});

//> undefined
//> CustomCommandError: Custom Command Enum 'town:tone' was already registered.
//> CustomCommandError: Custom Command depends on one or more unknown enums [town:pace].
