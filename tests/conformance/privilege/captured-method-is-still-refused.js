// standing: decision
// source: Privilege belongs to the call stack, so no way of reaching a member avoids the check.
// needs: lifecycle
import { Entity, world } from "@minecraft/server";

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

let bound;
world.beforeEvents.entityHurt.subscribe(({ hurtEntity }) => {
  console.log(outcome(bound));
  console.log(outcome(() => Reflect.apply(Entity.prototype.remove, hurtEntity, [])));
  console.log(outcome(() => [hurtEntity].forEach((mob) => mob.remove())));
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  bound = cow.remove.bind(cow);
  cow.applyDamage(1);
  console.log(`valid ${cow.isValid}`);
});

//> ReferenceError
//> ReferenceError
//> ReferenceError
//> valid true
