// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/662edfebe9f69cc6ed4fa526bef5553481cff590/packages/parity/goldens/scripting/entity-events.json
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityDie.subscribe((event) => console.log(`death of ${event.deadEntity.typeId}`));
world.afterEvents.entityHurt.subscribe((event) => console.log(`hurt of ${event.hurtEntity.typeId}`));

system.runTimeout(() => {
  spawn("sheep").applyDamage(20);
  spawn("cow", 4).applyDamage(20);
}, 2);

//> hurt of minecraft:sheep
//> hurt of minecraft:cow
//> death of minecraft:sheep
//> death of minecraft:cow
