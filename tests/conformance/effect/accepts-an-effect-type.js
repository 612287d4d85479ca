// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: effects, lifecycle
import { EffectTypes, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const type = EffectTypes.get("haste");
  const cow = spawn("cow");
  cow.addEffect(type, 25);
  console.log(`${cow.getEffect(type).typeId}, removed ${cow.removeEffect(type)}`);
});

//> minecraft:haste, removed true
