// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/773227429bcc62490d67a8c87a4f10ba5d34a7fa/packages/parity/goldens/scripting/entity-components.json
import { EffectTypes, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  for (const id of ["poison", "minecraft:wither", "courage"])
    console.log(String(EffectTypes.get(id)?.getName()));
});

//> minecraft:poison
//> minecraft:wither
//> undefined
