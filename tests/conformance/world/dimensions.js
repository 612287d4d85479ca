// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1225
import { world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  for (const name of ["overworld", "minecraft:nether", "the_end"]) {
    const { id, heightRange } = world.getDimension(name);
    console.log(`${id} ${heightRange.min} ${heightRange.max}`);
  }
  show(() => world.getDimension("aether"));
});

//> minecraft:overworld -64 320
//> minecraft:nether 0 128
//> minecraft:the_end 0 256
//> Error: Dimension 'aether' is invalid.
