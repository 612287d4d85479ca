// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/662edfebe9f69cc6ed4fa526bef5553481cff590/packages/parity/goldens/scripting/entity-events.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

world.afterEvents.entitySpawn.subscribe((event) => console.log(`${event.entity.typeId} ${event.cause}`));

world.afterEvents.worldLoad.subscribe(() => {
  console.log(String(overworld().runCommand("summon sheep 0 70 0").successCount));
});

//> 1
//> minecraft:sheep Spawned
