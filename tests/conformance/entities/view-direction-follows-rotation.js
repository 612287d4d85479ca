// standing: decision
// source: Yaw 90 faces west and pitch 90 faces down, as everywhere in Minecraft.
// needs: lifecycle, motion
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  for (const rotation of [
    { x: 0, y: 90 },
    { x: 90, y: 0 },
  ]) {
    pig.setRotation(rotation);
    const { x, y, z } = pig.getViewDirection();
    console.log([x, y, z].map(Math.round).join(" "));
  }
});

//> -1 0 0
//> 0 -1 0
