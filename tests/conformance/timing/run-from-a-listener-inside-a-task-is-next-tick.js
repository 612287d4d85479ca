// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/weather-events.json
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

world.beforeEvents.entityHurt.subscribe(() => system.run(() => stamp("from the listener")));
world.afterEvents.entityHurt.subscribe(() => system.run(() => stamp("from the observer")));

system.runTimeout(() => {
  spawn("pig").applyDamage(1);
}, 2);

//> tick 2: from the observer
//> tick 3: from the listener
