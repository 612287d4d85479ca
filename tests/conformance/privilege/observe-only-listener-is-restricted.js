// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

world.beforeEvents.entityRemove.subscribe(() => console.log(outcome(() => spawn("pig", 4))));

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").remove();
});

//> ReferenceError
