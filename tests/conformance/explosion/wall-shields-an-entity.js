// standing: decision
// source: Java Edition's exposure rule; Bedrock's has not been measured.
// needs: blocks, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  for (let y = 67; y <= 75; y++) {
    for (let z = -3; z <= 3; z++) overworld().setBlockType(at(2, y, z), "minecraft:obsidian");
  }
  const [shielded, exposed] = [spawn("iron_golem", 4), spawn("iron_golem", -4)];
  overworld().createExplosion(at(0, 70, 0), 4);
  console.log(`shielded is better off: ${health(shielded) > health(exposed) + 10}`);
});

//> shielded is better off: true
