// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/f987d8d1a8a54f18571e6b2edc68c9047ba66f70/packages/parity/goldens/scripting/entity-event-options.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

for (const name of ["first", "second"])
  world.afterEvents.entityHurt.subscribe((event) => console.log(`${name} hears ${event.hurtEntity.typeId}`));

world.afterEvents.worldLoad.subscribe(() => {
  spawn("sheep").applyDamage(1);
  spawn("pig", 4).applyDamage(1);
});

//> first hears minecraft:sheep
//> second hears minecraft:sheep
//> first hears minecraft:pig
//> second hears minecraft:pig
