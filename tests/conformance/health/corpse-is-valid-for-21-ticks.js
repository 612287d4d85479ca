// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L326
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityDie.subscribe(({ deadEntity }) => console.log(`at death ${deadEntity.isValid}`));

system.runTimeout(async () => {
  const sheep = spawn("sheep");
  sheep.kill();
  await system.waitTicks(20);
  console.log(`after 20 ticks ${sheep.isValid}`);
  await system.waitTicks(1);
  console.log(`after 21 ticks ${sheep.isValid}`);
}, 2);

//> at death true
//> after 20 ticks true
//> after 21 ticks false
