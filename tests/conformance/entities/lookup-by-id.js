// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/0c325e00cd55cef81528e33ac83decc3a1adabbd/packages/parity/goldens/scripting/entity-members.json
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(async () => {
  const cow = spawn("cow");
  show(() => world.getEntity(cow.id).typeId);
  cow.remove();
  await system.waitTicks(1);
  show(() => world.getEntity(cow.id));
  show(() => world.getEntity("bessie"));
});

//> minecraft:cow
//> undefined
//> Error: Entity id 'bessie' is invalid.
