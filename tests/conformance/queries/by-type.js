// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  ["cow", "pig", "cow"].forEach((type, index) => spawn(type, 3 * index));
  const count = (options) => overworld().getEntities(options).length;
  console.log(`${count()} ${count({ type: "minecraft:cow" })} ${count({ excludeTypes: ["minecraft:cow"] })}`);
});

//> 3 2 1
