// standing: decision
// source: Java Edition's formula, which matches the one Bedrock measurement at distance zero.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  const golems = [spawn("iron_golem", 4), spawn("iron_golem", -12)];
  overworld().createExplosion(at(0, 70, 0), 4, { breaksBlocks: false });
  console.log(golems.map((golem) => Math.round(health(golem))).join(" "));
});

//> 78 100
