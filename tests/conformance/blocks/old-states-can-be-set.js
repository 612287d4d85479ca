// standing: decision
// source: Packs from before the blocks were split still run; no capture shows a write of an old state.
import { BlockPermutation, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const log = BlockPermutation.resolve("log", { old_log_type: "birch", pillar_axis: "x" });
  const jungle = log.withState("old_log_type", "jungle");
  console.log(log.type.id, jungle.type.id, jungle.getState("pillar_axis"));
  const chest = BlockPermutation.resolve("chest", { facing_direction: 5 });
  console.log(chest.getState("minecraft:cardinal_direction"), chest.matches("chest", { facing_direction: 5 }));
});

//> minecraft:birch_log minecraft:jungle_log x
//> east true
