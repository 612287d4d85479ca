// standing: decision
// source: Java Edition's ray rule, with each block's published blast resistance.
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  const placed = [
    [at(1, 70, 0), "obsidian"],
    [at(-1, 70, 0), "bedrock"],
    [at(0, 70, 1), "dirt"],
    [at(0, 70, -12), "dirt"],
  ];
  for (const [spot, type] of placed) overworld().setBlockType(spot, `minecraft:${type}`);
  overworld().createExplosion(at(0.5, 70.5, 0.5), 4);
  console.log(placed.map(([spot]) => overworld().getBlock(spot).typeId).join(" "));
});

//> minecraft:obsidian minecraft:bedrock minecraft:air minecraft:dirt
