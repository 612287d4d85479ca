// standing: decision
// source: A command starts the same action as the script call, with its duration in seconds.
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.effectAdd.subscribe((event) => {
  console.log(`asked for ${event.duration}`);
  event.duration += 5;
});

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.runCommand("effect @s speed 3 1");
  console.log(`${cow.getEffect("speed").displayName} for ${cow.getEffect("speed").duration}`);
});

//> asked for 60
//> Speed II for 65
