// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/fd0dc5b06f688dd5f2ddc363bfa4c1b279f9b9cb/packages/parity/goldens/scripting/world-events.json
// needs: effects, lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

let [before, after] = [0, 0];
world.beforeEvents.effectAdd.subscribe(() => before++);
world.afterEvents.effectAdd.subscribe(() => after++);

world.afterEvents.worldLoad.subscribe(async () => {
  const cow = spawn("cow");
  cow.addEffect("haste", 50);
  await system.waitTicks(2);
  console.log(`${before} before-event, ${after} after-event, ${cow.getEffects().length} effect`);
});

//> 1 before-event, 1 after-event, 1 effect
