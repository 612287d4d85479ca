// standing: decision
// source: Published packs keep state on entity handles, which the game reuses.
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityHurt.subscribe((event) => console.log(event.hurtEntity.nickname));

world.afterEvents.worldLoad.subscribe(async () => {
  spawn("cow").nickname = "Clover";
  await system.waitTicks(5);
  overworld().getEntities()[0].applyDamage(1);
});

//> Clover
