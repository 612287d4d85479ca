// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
// needs: tags, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  console.log(["dairy", "brown", "dairy"].map((tag) => cow.addTag(tag)).join(" "));
  console.log(`${cow.getTags().sort()} ${cow.hasTag("brown")} ${cow.hasTag("spotted")}`);
  console.log(`${cow.removeTag("brown")} ${cow.removeTag("brown")} ${cow.getTags()}`);
});

//> true true false
//> brown,dairy true false
//> true false dairy
