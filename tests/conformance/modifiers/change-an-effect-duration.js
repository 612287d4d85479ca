// standing: decision
// source: Every numeric slot takes the same modifiers.
// needs: effects, lifecycle
import { world } from "@minecraft/server";
import { add, addMultipliedBase, guard } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

guard("effectAdd", { priority: 0 }, () => ({ duration: [add(10), addMultipliedBase(2)] }));

world.afterEvents.worldLoad.subscribe(() => {
  console.log(String(spawn("cow").addEffect("speed", 30).duration));
});

//> 120
