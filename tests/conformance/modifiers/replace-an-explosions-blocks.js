// standing: decision
// source: Slots that are not numbers take a set.
// needs: blocks
import { world } from "@minecraft/server";
import { guard, set } from "beforehand";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

guard("explosion", { priority: 0 }, (event) => ({
  impactedBlocks: set(event.getImpactedBlocks().filter((block) => block.z > 0)),
}));

world.afterEvents.worldLoad.subscribe(() => {
  const spots = [at(0, 70, -1), at(0, 70, 1)];
  spots.forEach((spot) => overworld().setBlockType(spot, "minecraft:dirt"));
  overworld().createExplosion(at(0.5, 70.5, 0.5), 4);
  console.log(spots.map((spot) => overworld().getBlock(spot).typeId).join(" "));
});

//> minecraft:dirt minecraft:air
