// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

system.afterEvents.scriptEventReceive.subscribe((event) =>
  console.log(`${event.sourceType} ${event.sourceEntity.typeId}`),
);

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").runCommand("scriptevent farm:moo");
});

//> Entity minecraft:cow
