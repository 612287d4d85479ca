// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc, EffectAddBeforeEvent
// needs: effects, lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

world.beforeEvents.effectAdd.subscribe((event) => {
  event.duration = 1000;
});
world.afterEvents.effectAdd.subscribe(() => console.log("added"));

world.afterEvents.worldLoad.subscribe(() => {
  const cow = overworld().spawnEntity("minecraft:cow", { x: 0, y: 70, z: 0 });
  ask({ addEffect: { entity: cow.id, effect: "speed", duration: 100 } });
  system.runTimeout(() => console.log(`lengthened ${cow.getEffect("speed").duration > 900}`), 2);
});

//> added
//> lengthened true
