// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/9be0c80133b76f5c4fd7f9d1d2ba3ed28efff3c8/packages/parity/goldens/scripting/entity-effects.json
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1270
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const effect = spawn("pig").addEffect("strength", 75);
  console.log(
    `${effect.typeId}, ${effect.displayName}, amplifier ${effect.amplifier}, ${effect.duration} ticks, valid ${effect.isValid}`,
  );
});

//> minecraft:strength, Strength, amplifier 0, 75 ticks, valid true
