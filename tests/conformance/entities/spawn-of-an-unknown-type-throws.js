// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2956
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => overworld().spawnEntity("griffin", at(0, 70, 0)));
});

//> InvalidArgumentError: Invalid value passed to argument [0]. 'minecraft:griffin' is not a valid entity type.
