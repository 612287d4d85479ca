// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/02a6136a5d83f30614c858d47d75604b7df34a86/docs/plans/script-api-host.md
// also: https://github.com/JSPrismarine/JSPrismarine/blob/f987d8d1a8a54f18571e6b2edc68c9047ba66f70/packages/parity/goldens/scripting/entity-event-options.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityHurt.subscribe(() => console.log("empty lists"), { entities: [], entityTypes: [] });
world.afterEvents.entityHurt.subscribe(() => console.log("no options"));

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(1);
});

//> no options
