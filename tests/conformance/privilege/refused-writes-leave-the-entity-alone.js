// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { world } from "@minecraft/server";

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

world.beforeEvents.entityHurt.subscribe(({ hurtEntity: cow }) => {
  const attempts = [
    () => cow.kill(),
    () => cow.remove(),
    () => cow.applyDamage(5),
    () => cow.addEffect("speed", 20),
    () => cow.getComponent("health").setCurrentValue(1),
  ];
  console.log([...new Set(attempts.map((attempt) => outcome(attempt)))].join());
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyDamage(2);
  console.log(`valid ${cow.isValid}, health ${health(cow)}`);
});

//> ReferenceError
//> valid true, health 8
