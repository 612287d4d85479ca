// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc, EntityDieAfterEvent and EntityHealthChangedAfterEvent
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const ask = (request) => system.sendScriptEvent("conformance:host", JSON.stringify(request));

world.afterEvents.entityHealthChanged.subscribe((event) => console.log(`health ${event.oldValue} to ${event.newValue}`));
world.afterEvents.entityDie.subscribe((event) => system.run(() => console.log(`${event.deadEntity.typeId} died`)));

world.afterEvents.worldLoad.subscribe(() => {
  const cow = overworld().spawnEntity("minecraft:cow", { x: 0, y: 70, z: 0 });
  ask({ hurt: { entity: cow.id, amount: 10 } });
});

//> health 10 to 0
//> minecraft:cow died
