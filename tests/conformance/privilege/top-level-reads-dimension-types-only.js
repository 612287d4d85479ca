// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/773227429bcc62490d67a8c87a4f10ba5d34a7fa/packages/parity/goldens/scripting/entity-components.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/02a6136a5d83f30614c858d47d75604b7df34a86/docs/plans/script-api-host.md
import { DimensionTypes, EffectTypes } from "@minecraft/server";

function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

console.log(DimensionTypes.get("nether").typeId);
console.log(outcome(() => EffectTypes.get("speed")));

//> minecraft:nether
//> ReferenceError
