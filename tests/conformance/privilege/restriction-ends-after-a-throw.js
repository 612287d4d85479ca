// standing: decision
// source: The caller's privilege is restored however the listener ends.
// needs: lifecycle
// exit: 1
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

world.beforeEvents.entityHurt.subscribe(() => {
  throw new Error("deliberate");
});

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(1);
  console.log(outcome(() => spawn("pig", 4)));
});

//> allowed
