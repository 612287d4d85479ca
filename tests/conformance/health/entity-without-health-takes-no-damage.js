// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1839
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L659
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityHurt.subscribe(() => console.log("hurt"));
world.afterEvents.entityDie.subscribe((event) => console.log(`died of ${event.damageSource.cause}`));

world.afterEvents.worldLoad.subscribe(() => {
  const arrow = spawn("arrow");
  console.log(`damaged ${arrow.applyDamage(3)}, valid ${arrow.isValid}`);
  console.log(`killed ${arrow.kill()}, valid ${arrow.isValid}`);
});

//> damaged false, valid true
//> killed true, valid false
//> died of selfDestruct
