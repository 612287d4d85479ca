// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/fd0dc5b06f688dd5f2ddc363bfa4c1b279f9b9cb/packages/parity/goldens/scripting/world-events.json
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2039
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.effectAdd.subscribe((event) =>
  console.log(`${event.entity.typeId}: ${event.effectType} for ${event.duration}`),
);

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").addEffect("minecraft:jump_boost", 45);
});

//> minecraft:cow: Jump Boost for 45
