// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/fd0dc5b06f688dd5f2ddc363bfa4c1b279f9b9cb/packages/parity/goldens/scripting/world-events.json
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L695
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) =>
  console.log(`listener sees health ${health(event.hurtEntity)}`),
);
world.afterEvents.entityHurt.subscribe((event) =>
  console.log(`observer sees health ${health(event.hurtEntity)}`),
);

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  console.log("calling");
  cow.applyDamage(3);
  console.log("returned");
});

//> calling
//> listener sees health 10
//> returned
//> observer sees health 7
