// standing: decision
// source: A tilde is an offset from whoever runs the command.
// needs: blocks, lifecycle, motion
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const cow = overworld().spawnEntity("minecraft:cow", at(4.5, 70, 4.5));
  cow.runCommand("setblock ~ ~-1 ~ glass");
  cow.runCommand("tp @s ~2 ~ ~-1");
  console.log(`${overworld().getBlock(at(4, 69, 4)).typeId}, ${xyz(cow.location)}`);
});

//> minecraft:glass, 6.5 70 3.5
