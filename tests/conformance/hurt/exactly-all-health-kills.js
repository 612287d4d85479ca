// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1866
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityDie.subscribe(({ deadEntity }) => console.log(`${deadEntity.typeId} died`));

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(9);
  spawn("sheep", 4).applyDamage(8);
});

//> minecraft:sheep died
