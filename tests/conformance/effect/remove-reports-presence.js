// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9be0c80133b76f5c4fd7f9d1d2ba3ed28efff3c8/packages/parity/goldens/scripting/entity-effects.json
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.addEffect("minecraft:weakness", 40);
  cow.addEffect("haste", 40);
  console.log(`${cow.removeEffect("weakness")} ${cow.removeEffect("weakness")}`);
  console.log(
    cow
      .getEffects()
      .map((effect) => effect.typeId)
      .join(),
  );
});

//> true false
//> minecraft:haste
