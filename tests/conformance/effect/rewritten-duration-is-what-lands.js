// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/fd0dc5b06f688dd5f2ddc363bfa4c1b279f9b9cb/packages/parity/goldens/scripting/world-events.json
// needs: effects, lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.effectAdd.subscribe((event) => {
  event.duration /= 4;
});
world.afterEvents.effectAdd.subscribe(({ entity, effect }) =>
  console.log(`${entity.typeId} got ${effect.typeId} for ${effect.duration}`),
);

system.runTimeout(() => {
  const sheep = spawn("sheep");
  console.log(
    `returned ${sheep.addEffect("slowness", 120).duration}, stored ${sheep.getEffect("slowness").duration}`,
  );
}, 2);

//> returned 30, stored 30
//> minecraft:sheep got minecraft:slowness for 30
