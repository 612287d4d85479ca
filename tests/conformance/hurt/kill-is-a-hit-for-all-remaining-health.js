// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L294
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2718
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.entityHurt.subscribe((event) =>
  console.log(`before: ${event.damage} ${event.damageSource.cause}`),
);
world.afterEvents.entityHurt.subscribe((event) =>
  console.log(`after: ${event.damage} ${event.damageSource.cause}`),
);
world.afterEvents.entityHealthChanged.subscribe((event) =>
  console.log(`health ${event.oldValue} to ${event.newValue}`),
);
world.afterEvents.entityDie.subscribe((event) => console.log(`died of ${event.damageSource.cause}`));

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  console.log(`killed ${cow.kill()}, again ${cow.kill()}`);
});

//> before: 10 selfDestruct
//> killed true, again true
//> after: 10 selfDestruct
//> health 10 to 0
//> died of selfDestruct
