// standing: decision
// source: A guard changes an action only through its verdict.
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
  console.log(outcome(() => (event.damage = 1)));
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyDamage(6);
  console.log(`health ${health(cow)}`);
});

//> TypeError
//> health 4
