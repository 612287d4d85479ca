// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc, EntityHurtBeforeEvent
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

world.beforeEvents.entityHurt.subscribe((event) => {
  console.log(`about to take ${event.damage}`);
});
world.afterEvents.entityHurt.subscribe((event) => console.log(`hurt by ${event.damage}`));

world.afterEvents.worldLoad.subscribe(() => {
  const cow = overworld().spawnEntity("minecraft:cow", { x: 0, y: 70, z: 0 });
  ask({ hurt: { entity: cow.id, amount: 4 } });
  system.runTimeout(() => console.log(`health ${cow.getComponent("minecraft:health").currentValue}`), 2);
});

//> about to take 4
//> hurt by 4
//> health 6
