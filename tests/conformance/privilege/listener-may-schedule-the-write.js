// standing: decision
// source: Deferring a write with system.run is how published packs work around restricted execution.
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  const mob = event.hurtEntity;
  event.cancel = true;
  system.run(() => mob.getComponent("health").setCurrentValue(health(mob) - 1));
});

system.runTimeout(async () => {
  const cow = spawn("cow");
  cow.applyDamage(6);
  await system.waitTicks(3);
  console.log(`health ${health(cow)}`);
}, 2);

//> health 9
