// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/662edfebe9f69cc6ed4fa526bef5553481cff590/packages/parity/goldens/scripting/entity-events.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityHurt.subscribe(({ damageSource: source }) =>
  console.log(`${source.cause}, by ${source.damagingEntity}, with ${source.damagingProjectile}`),
);

world.afterEvents.worldLoad.subscribe(() => {
  spawn("sheep").applyDamage(1);
});

//> none, by undefined, with undefined
