// Gives the listeners of main.ts something to do.
import { world, type Vector3 } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const overworld = world.getDimension("overworld");
  const cow = overworld.spawnEntity("minecraft:cow", { x: 20, y: 64, z: 0 });
  cow.applyDamage(8);
  cow.addEffect("speed", 100);

  const chest: Vector3 = { x: 1, y: 64, z: 0 };
  const dirt: Vector3 = { x: -1, y: 64, z: 0 };
  overworld.setBlockType(chest, "chest");
  overworld.setBlockType(dirt, "dirt");
  overworld.createExplosion({ x: 0.5, y: 64.5, z: 0.5 }, 4);
  console.log(`left: ${overworld.getBlock(chest)?.typeId}, ${overworld.getBlock(dirt)?.typeId}`);
});
