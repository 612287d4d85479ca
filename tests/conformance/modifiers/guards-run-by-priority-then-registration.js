// standing: decision
// source: Guards run in ascending priority, and the listeners go first at priority 0.
// needs: lifecycle
import { world } from "@minecraft/server";
import { guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

for (const [name, priority] of [
  ["high", 5],
  ["zero", 0],
  ["low", -5],
  ["high again", 5],
])
  guard("entityHurt", { priority }, () => {
    console.log(name);
  });
world.beforeEvents.entityHurt.subscribe(() => console.log("listener"));

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(1);
});

//> low
//> listener
//> zero
//> high
//> high again
