// standing: documented
// source: https://github.com/Mojang/bedrock-samples/blob/7844835b/metadata/command_modules/mojang-commands.json
// needs: blocks, inventories
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const overworld = world.getDimension("overworld");
  const at = { x: 0, y: 70, z: 0 };
  for (const name of ["sealantern", "concretepowder 14", "stone_slab 4"]) {
    overworld.runCommand(`setblock 0 70 0 ${name}`);
    console.log(overworld.getBlock(at).typeId);
  }
  overworld.setBlockType(at, "chest");
  for (const name of ["boat", "sign", "muttonraw", "spawn_egg 1 14", "bucket 1 10"]) {
    overworld.runCommand(`replaceitem block 0 70 0 slot.container 0 ${name}`);
    console.log(overworld.getBlock(at).getComponent("inventory").container.getItem(0).typeId);
  }
});

//> minecraft:sea_lantern
//> minecraft:red_concrete_powder
//> minecraft:brick_slab
//> minecraft:oak_boat
//> minecraft:oak_sign
//> minecraft:mutton
//> minecraft:wolf_spawn_egg
//> minecraft:lava_bucket
