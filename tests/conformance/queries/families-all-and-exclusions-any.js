// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow");
  spawn("zombie", 4);
  const found = (options) =>
    overworld()
      .getEntities(options)
      .map((mob) => mob.typeId)
      .join();
  console.log(found({ families: ["mob", "monster"] }));
  console.log(found({ excludeFamilies: ["monster", "fish"] }));
});

//> minecraft:zombie
//> minecraft:cow
