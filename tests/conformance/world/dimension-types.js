// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/773227429bcc62490d67a8c87a4f10ba5d34a7fa/packages/parity/goldens/scripting/entity-components.json
import { DimensionTypes } from "@minecraft/server";

console.log(`${DimensionTypes.getAll().map((type) => type.typeId)} ${DimensionTypes.get("aether")}`);

//> minecraft:overworld,minecraft:nether,minecraft:the_end undefined
