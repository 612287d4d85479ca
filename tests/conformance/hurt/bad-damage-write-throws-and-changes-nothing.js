// standing: decision
// source: No capture covers this field; it follows the game's other numeric setters.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.beforeEvents.entityHurt.subscribe((event) => {
  for (const value of [NaN, Infinity, "1"]) show(() => (event.damage = value));
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyDamage(4);
  console.log(`health ${health(cow)}`);
});

//> TypeError: NaN value is not supported. Function return value expected type: number
//> TypeError: Infinity value is not supported. Function return value expected type: number
//> TypeError: Native type conversion failed. Function return value expected type: number
//> health 6
