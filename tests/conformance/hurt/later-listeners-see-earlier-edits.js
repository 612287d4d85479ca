// standing: decision
// source: Packs with several listeners expect their edits to chain; no capture shows the game's rule.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => {
  event.damage -= 4;
});
world.beforeEvents.entityHurt.subscribe((event) => {
  console.log(`second reads ${event.damage}`);
  event.damage *= 3;
});

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  golem.applyDamage(11);
  console.log(`health ${health(golem)}`);
});

//> second reads 7
//> health 79
