// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
// needs: lifecycle, tags
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").nameTag = "Mábel ✿";
  spawn("cow", 4);
  console.log(
    overworld()
      .getEntities({ name: "Mábel ✿" })
      .map((cow) => cow.nameTag)
      .join(),
  );
});

//> Mábel ✿
