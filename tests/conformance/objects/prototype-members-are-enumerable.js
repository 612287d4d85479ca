// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2177
// needs: lifecycle
import { Entity, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const walked = [];
  for (const key in spawn("cow")) walked.push(key);
  console.log(["nameTag", "location", "teleport", "addTag"].map((key) => walked.includes(key)).join(" "));
  const { enumerable, configurable } = Object.getOwnPropertyDescriptor(Entity.prototype, "nameTag");
  console.log(`enumerable ${enumerable}, configurable ${configurable}`);
});

//> true true true true
//> enumerable true, configurable true
