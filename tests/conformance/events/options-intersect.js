// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2404
// needs: lifecycle
import { EntityDamageCause, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityHurt.subscribe((event) => console.log(`hurt by ${event.damage}`), {
  entityTypes: ["minecraft:cow"],
  allowedDamageCauses: [EntityDamageCause.magic],
});

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(1, { cause: EntityDamageCause.contact });
  spawn("pig", 4).applyDamage(2, { cause: EntityDamageCause.magic });
  spawn("cow", 8).applyDamage(3, { cause: EntityDamageCause.magic });
});

//> hurt by 3
