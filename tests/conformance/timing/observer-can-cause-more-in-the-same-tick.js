// standing: decision
// source: The end-of-tick loop repeats until no event is left.
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;
const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

let pig;
world.afterEvents.entityHurt.subscribe(({ hurtEntity }) => {
  stamp(`${hurtEntity.typeId} has ${health(hurtEntity)}`);
  if (hurtEntity !== pig) pig.applyDamage(4);
});

system.runTimeout(() => {
  pig = spawn("pig", 4);
  spawn("cow").applyDamage(1);
}, 2);

//> tick 2: minecraft:cow has 9
//> tick 2: minecraft:pig has 6
