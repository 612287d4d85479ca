// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { Entity, Player, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

console.log(
  [
    "isOp" in Player.prototype,
    "runCommandAsync" in Entity.prototype,
    "worldInitialize" in world.afterEvents,
  ].join(" "),
);

world.afterEvents.worldLoad.subscribe(() => {
  console.log(typeof spawn("cow").isValid);
});

//> false false false
//> boolean
