// standing: decision
// source: Mojang's own guide and published packs read a before-event inside system.run.
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.cancel = true;
  system.run(() =>
    console.log(`${event.hurtEntity.typeId} was spared ${event.damage}, health ${health(event.hurtEntity)}`),
  );
});

system.runTimeout(() => {
  spawn("sheep").applyDamage(5);
}, 2);

//> minecraft:sheep was spared 5, health 8
