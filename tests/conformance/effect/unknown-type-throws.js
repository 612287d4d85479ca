// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9be0c80133b76f5c4fd7f9d1d2ba3ed28efff3c8/packages/parity/goldens/scripting/entity-effects.json
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  show(() => cow.addEffect("minecraft:courage", 20));
  show(() => cow.getEffect("courage"));
  show(() => cow.removeEffect("courage"));
});

//> InvalidArgumentError: Invalid type passed to argument [0]. Expected type: effectType
//> InvalidArgumentError: Invalid type passed to argument [0]. Expected type: effectType
//> InvalidArgumentError: Invalid type passed to argument [0]. Expected type: effectType
