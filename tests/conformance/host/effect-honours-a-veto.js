// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc, EffectAddBeforeEvent
// needs: effects, lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

world.beforeEvents.effectAdd.subscribe((event) => {
  event.cancel = true;
});
world.afterEvents.effectAdd.subscribe(() => console.log("added"));

world.afterEvents.worldLoad.subscribe(() => {
  const cow = overworld().spawnEntity("minecraft:cow", { x: 0, y: 70, z: 0 });
  ask({ addEffect: { entity: cow.id, effect: "speed", duration: 100 } });
  system.runTimeout(() => console.log(`effects ${cow.getEffects().length}`), 2);
});

//> effects 0
