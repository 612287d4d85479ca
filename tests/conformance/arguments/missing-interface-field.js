// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9be0c80133b76f5c4fd7f9d1d2ba3ed28efff3c8/packages/parity/goldens/scripting/entity-effects.json
import { MolangVariableMap, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => new MolangVariableMap().setColorRGB("variable.tint", { red: 1, green: 1 }));
});

//> TypeError: Native setter cannot be assigned null or undefined. Interface property ['blue'] expected type: number (failed parsing interface to Function argument [1]).
