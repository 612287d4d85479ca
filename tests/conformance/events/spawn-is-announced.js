// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/662edfebe9f69cc6ed4fa526bef5553481cff590/packages/parity/goldens/scripting/entity-events.json
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

let sheep;
world.afterEvents.entitySpawn.subscribe((event) =>
  stamp(`${event.cause}, the same object ${event.entity === sheep}`),
);

system.runTimeout(() => {
  sheep = spawn("sheep");
  stamp("returned");
}, 2);

//> tick 2: returned
//> tick 2: Spawned, the same object true
