// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1735
// needs: effects, lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

system.runTimeout(async () => {
  const cow = spawn("cow");
  cow.addEffect("haste", 50);
  await system.waitTicks(10);
  console.log(`shorter: ${cow.addEffect("haste", 35).duration}`);
  console.log(`between: ${cow.addEffect("haste", 45).duration}`);
}, 2);

//> shorter: 40
//> between: 45
