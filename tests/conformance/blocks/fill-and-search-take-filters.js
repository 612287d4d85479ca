// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/5d2de551edb474f2fa0326783612c472bdcfed99/packages/parity/goldens/scripting/dimension-volumes.json
// needs: blocks
import { BlockVolume, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const row = new BlockVolume(at(0, 70, 0), at(4, 70, 0));
  for (const x of [1, 3]) overworld().setBlockType(at(x, 70, 0), "minecraft:dirt");
  overworld().fillBlocks(row, "minecraft:glass", { blockFilter: { includeTypes: ["minecraft:dirt"] } });
  const glass = overworld().getBlocks(row, { includeTypes: ["minecraft:glass"] });
  console.log([...glass.getBlockLocationIterator()].map(xyz).sort().join(", "));
  console.log(String(overworld().containsBlock(row, { includeTypes: ["minecraft:dirt"] })));
});

//> 1 70 0, 3 70 0
//> false
