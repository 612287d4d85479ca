// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L370
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityDie.subscribe((event) =>
  console.log(`${event.deadEntity.typeId} died of ${event.damageSource.cause}`),
);

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").getComponent("health").setCurrentValue(0);
  spawn("pig", 4).getComponent("health").resetToMinValue();
});

//> minecraft:cow died of override
//> minecraft:pig died of override
