// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1775
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.beforeEvents.explosion.subscribe((event) => {
  event.cancel = true;
});

world.afterEvents.worldLoad.subscribe(() => {
  console.log(String(overworld().createExplosion(at(0, 70, 0), 2, { breaksBlocks: false })));
});

//> false
