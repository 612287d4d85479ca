// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/662edfebe9f69cc6ed4fa526bef5553481cff590/packages/parity/goldens/scripting/entity-events.json
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

let deaths = 0;
world.afterEvents.entityDie.subscribe(() => deaths++);

world.afterEvents.worldLoad.subscribe(async () => {
  const pig = spawn("pig");
  console.log(`fatal ${pig.applyDamage(12)}, harder ${pig.applyDamage(40)}`);
  await system.waitTicks(2);
  console.log(`${deaths} death`);
});

//> fatal true, harder false
//> 1 death
