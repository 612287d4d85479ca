// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L695
// also: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/weather-events.json
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;
const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

world.afterEvents.entityHurt.subscribe((event) => stamp(`observer, health ${health(event.hurtEntity)}`));

system.runTimeout(() => {
  spawn("cow").applyDamage(3);
  Promise.resolve().then(() => stamp("promise"));
  stamp("task");
}, 2);

//> tick 2: task
//> tick 2: promise
//> tick 2: observer, health 7
