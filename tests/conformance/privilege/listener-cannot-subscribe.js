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

function listener() {
  console.log(outcome(() => world.afterEvents.entityDie.subscribe(listener)));
  console.log(outcome(() => world.beforeEvents.entityHurt.unsubscribe(listener)));
}
world.beforeEvents.entityHurt.subscribe(listener);

world.afterEvents.worldLoad.subscribe(() => {
  spawn("pig").applyDamage(1);
});

//> ReferenceError
//> ReferenceError
