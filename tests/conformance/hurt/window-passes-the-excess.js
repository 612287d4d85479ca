// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/662edfebe9f69cc6ed4fa526bef5553481cff590/packages/parity/goldens/scripting/entity-events.json
// also: https://github.com/Leikocid/minecraft/blob/e64b7dc394b683a0211025220bcf9a06a65006db/docs/feedback/diagnose-CNTR-X26.md
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.afterEvents.entityHurt.subscribe((event) => console.log(`hurt by ${event.damage}`));

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(5);
  golem.applyDamage(18);
  console.log(`health ${health(golem)}`);
});

//> health 82
//> hurt by 5
//> hurt by 13
