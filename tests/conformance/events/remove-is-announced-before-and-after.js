// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/fd0dc5b06f688dd5f2ddc363bfa4c1b279f9b9cb/packages/parity/goldens/scripting/world-events.json
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

let id = "";
world.beforeEvents.entityRemove.subscribe((event) =>
  console.log(`before, valid ${event.removedEntity.isValid}`),
);
world.afterEvents.entityRemove.subscribe((event) =>
  console.log(`after, ${event.typeId}, same id ${event.removedEntityId === id}`),
);

system.runTimeout(() => {
  const pig = spawn("pig");
  id = pig.id;
  pig.remove();
  console.log("returned");
}, 2);

//> before, valid true
//> returned
//> after, minecraft:pig, same id true
