// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2308
// needs: effects, lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

system.runTimeout(async () => {
  const sheep = spawn("sheep");
  sheep.addEffect("speed", 3);
  for (let elapsed = 0; elapsed <= 3; elapsed++) {
    console.log(`${sheep.getEffect("speed")?.duration}, listed ${sheep.getEffects().length}`);
    await system.waitTicks(1);
  }
}, 2);

//> 3, listed 1
//> 2, listed 1
//> 1, listed 1
//> undefined, listed 0
