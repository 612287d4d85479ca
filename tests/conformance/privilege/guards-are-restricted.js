// standing: decision
// source: A declared guard reads and never writes, like a listener.
// needs: lifecycle
import { world } from "@minecraft/server";
import { guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;
function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

guard("entityHurt", { priority: 0 }, (event) => {
  console.log(outcome(() => event.hurtEntity.kill()));
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyDamage(1);
  console.log(`health ${health(cow)}`);
});

//> ReferenceError
//> health 9
