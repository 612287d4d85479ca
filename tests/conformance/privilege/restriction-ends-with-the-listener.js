// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/weather-events.json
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

world.beforeEvents.entityHurt.subscribe((event) => {
  event.damage = 2;
  console.log(`inside: ${outcome(() => spawn("pig", 4))}`);
});
world.afterEvents.entityHurt.subscribe(() => console.log(`observer: ${outcome(() => spawn("pig", 8))}`));

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyDamage(7);
  console.log(`caller: ${outcome(() => spawn("pig", 12))}, health ${health(cow)}`);
});

//> inside: ReferenceError
//> caller: allowed, health 8
//> observer: allowed
