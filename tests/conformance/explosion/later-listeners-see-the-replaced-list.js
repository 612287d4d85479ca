// standing: decision
// source: Listeners of one event see each other's edits.
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.beforeEvents.explosion.subscribe((event) =>
  event.setImpactedBlocks(event.getImpactedBlocks().filter((block) => block.typeId === "minecraft:dirt")),
);
world.beforeEvents.explosion.subscribe((event) =>
  console.log(
    event
      .getImpactedBlocks()
      .map((block) => xyz(block.location))
      .join(", "),
  ),
);

world.afterEvents.worldLoad.subscribe(() => {
  overworld().setBlockType(at(1, 70, 0), "minecraft:dirt");
  overworld().setBlockType(at(-1, 70, 0), "minecraft:oak_planks");
  overworld().createExplosion(at(0.5, 70.5, 0.5), 4);
});

//> 1 70 0
