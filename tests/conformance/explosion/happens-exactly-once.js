// standing: decision
// source: One call is one action, with one hurt for each entity in range.
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

const heard = [];
world.beforeEvents.explosion.subscribe(() => heard.push("before explosion"));
world.beforeEvents.entityHurt.subscribe(() => heard.push("before hurt"));
world.afterEvents.entityHurt.subscribe(() => heard.push("after hurt"));
world.afterEvents.explosion.subscribe(() => heard.push("after explosion"));

world.afterEvents.worldLoad.subscribe(async () => {
  overworld().createExplosion(spawn("iron_golem").location, 3, { breaksBlocks: false });
  await system.waitTicks(2);
  console.log(heard.join(", "));
});

//> before explosion, before hurt, after explosion, after hurt
