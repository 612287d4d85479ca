// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1897
// needs: lifecycle
// exit: 1
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.entityHurt.subscribe(() => {
  throw new Error("deliberate");
});
world.afterEvents.entityHurt.subscribe(() => console.log("next observer"));
world.afterEvents.entityDie.subscribe(() => console.log("next event"));

world.afterEvents.worldLoad.subscribe(() => {
  console.log(`returned ${spawn("pig").applyDamage(30)}`);
});

//> returned true
//> next observer
//> next event
