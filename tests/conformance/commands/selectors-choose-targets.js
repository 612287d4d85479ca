// standing: decision
// source: Selectors filter as the matching query options do.
// needs: tags, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const mobs = [spawn("cow"), spawn("cow", 9), spawn("pig", 1)];
  mobs[0].runCommand("tag @s add self");
  mobs[0].runCommand("tag @e[r=3,tag=!self] add near");
  overworld().runCommand("tag @e[type=!pig] add cattle");
  console.log(mobs.map((mob) => mob.getTags().sort().join("+")).join(" "));
});

//> cattle+self cattle near
