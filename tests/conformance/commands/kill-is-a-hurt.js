// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2718
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.entityHurt.subscribe((event) =>
  console.log(`${event.hurtEntity.typeId} ${event.damageSource.cause} ${event.damage}`),
);

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow");
  spawn("sheep", 4);
  overworld().runCommand("kill @e[type=sheep]");
});

//> minecraft:sheep selfDestruct 8
