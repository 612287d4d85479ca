// standing: decision
// source: An after-event reports what was committed, not what was first computed.
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.beforeEvents.explosion.subscribe((event) =>
  event.setImpactedBlocks(event.getImpactedBlocks().filter((block) => !block.isAir && block.x < 0)),
);
world.afterEvents.explosion.subscribe((event) =>
  console.log(
    event
      .getImpactedBlocks()
      .map((block) => xyz(block.location))
      .join(", "),
  ),
);

world.afterEvents.worldLoad.subscribe(() => {
  for (const x of [-1, 1]) overworld().setBlockType(at(x, 70, 0), "minecraft:dirt");
  overworld().createExplosion(at(0.5, 70.5, 0.5), 4);
});

//> -1 70 0
