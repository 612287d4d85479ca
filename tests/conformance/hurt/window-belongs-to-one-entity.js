// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/662edfebe9f69cc6ed4fa526bef5553481cff590/packages/parity/goldens/scripting/entity-events.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.afterEvents.worldLoad.subscribe(() => {
  const [first, second] = [spawn("pig"), spawn("pig", 4)];
  first.applyDamage(6);
  second.applyDamage(2);
  console.log(`${health(first)} and ${health(second)}`);
});

//> 4 and 8
