// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: tags, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  [["red"], ["red", "tame"], []].forEach((tags, index) => {
    const cow = spawn("cow", index);
    tags.forEach((tag) => cow.addTag(tag));
  });
  const found = (options) =>
    overworld()
      .getEntities(options)
      .map((cow) => cow.location.x)
      .sort()
      .join();
  console.log(`${found({ tags: ["red", "tame"] })} / ${found({ excludeTags: ["red", "wild"] })}`);
});

//> 1 / 2
