// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/fd0dc5b06f688dd5f2ddc363bfa4c1b279f9b9cb/packages/parity/goldens/scripting/world-events.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/662edfebe9f69cc6ed4fa526bef5553481cff590/packages/parity/goldens/scripting/entity-events.json
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

let [before, after] = [0, 0];
world.beforeEvents.entityHurt.subscribe(() => before++);
world.afterEvents.entityHurt.subscribe(() => after++);

world.afterEvents.worldLoad.subscribe(async () => {
  const pig = spawn("pig");
  console.log(`returned ${pig.applyDamage(4)}, health ${health(pig)}`);
  await system.waitTicks(3);
  console.log(`${before} before-event, ${after} after-event, health ${health(pig)}`);
});

//> returned true, health 6
//> 1 before-event, 1 after-event, health 6
