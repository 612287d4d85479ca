// standing: decision
// source: Pack authors empty the list to keep the damage and lose the crater.
// needs: blocks, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;
const at = (x, y, z) => ({ x, y, z });

world.beforeEvents.explosion.subscribe((event) => event.setImpactedBlocks([]));

world.afterEvents.worldLoad.subscribe(() => {
  const golem = spawn("iron_golem");
  overworld().setBlockType(at(1, 69, 0), "minecraft:dirt");
  console.log(`returned ${overworld().createExplosion(golem.location, 3)}`);
  console.log(`${overworld().getBlock(at(1, 69, 0)).typeId}, hurt ${health(golem) < 100}`);
});

//> returned true
//> minecraft:dirt, hurt true
