// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  for (const id of ["pig", "minecraft:pig"]) {
    const pig = overworld().spawnEntity(id, at(1.5, 72, -3.25));
    console.log(`${pig.typeId} at ${xyz(pig.location)} in ${pig.dimension.id}, valid ${pig.isValid}`);
  }
});

//> minecraft:pig at 1.5 72 -3.25 in minecraft:overworld, valid true
//> minecraft:pig at 1.5 72 -3.25 in minecraft:overworld, valid true
