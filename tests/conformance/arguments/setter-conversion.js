// standing: observed
// source: https://github.com/bedrock-apis/virtual-apis/blob/0e6fecd71d2dd07ce0ea706ad483c3f4c756bc6f/INCOMPATIBILITY.md
// also: https://github.com/JSPrismarine/JSPrismarine/blob/02a6136a5d83f30614c858d47d75604b7df34a86/docs/plans/script-api-host.md
// needs: lifecycle
import { ItemStack, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => (spawn("cow").nameTag = 12));
  show(() => (new ItemStack("minecraft:stick").amount = "12"));
});

//> TypeError: Native type conversion failed. Function return value expected type: string
//> TypeError: Native type conversion failed. Function return value expected type: number
