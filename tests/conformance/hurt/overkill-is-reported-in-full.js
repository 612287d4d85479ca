// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L212
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L228
// needs: lifecycle
import { EntityDamageCause, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityDie.subscribe(({ damageSource }) => console.log(`died of ${damageSource.cause}`));
world.afterEvents.entityHealthChanged.subscribe((event) =>
  console.log(`health ${event.oldValue} to ${event.newValue}`),
);
world.afterEvents.entityHurt.subscribe((event) => console.log(`hurt by ${event.damage}`));

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(25, { cause: EntityDamageCause.magic });
});

//> hurt by 25
//> health 10 to -15
//> died of magic
