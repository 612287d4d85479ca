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

world.beforeEvents.entityHurt.subscribe(({ hurtEntity: { dimension, location } }) => {
  console.log(outcome(() => dimension.spawnEntity("minecraft:pig", location)));
  console.log(outcome(() => dimension.setBlockType(location, "minecraft:stone")));
  console.log(outcome(() => dimension.createExplosion(location, 2)));
  console.log(outcome(() => dimension.runCommand("say hello")));
  console.log(`${dimension.getEntities().length} entity`);
});

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(1);
});

//> ReferenceError
//> ReferenceError
//> ReferenceError
//> ReferenceError
//> 1 entity
