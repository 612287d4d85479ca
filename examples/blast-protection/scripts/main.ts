import { world } from "@minecraft/server";

const SPARED = new Set(["minecraft:chest", "minecraft:barrel", "minecraft:furnace"]);

// Emptying the list keeps the damage to entities. Cancelling would stop that too.
world.beforeEvents.explosion.subscribe((event) => {
  const isCreeper = event.source?.typeId === "minecraft:creeper";
  event.setImpactedBlocks(isCreeper ? [] : event.getImpactedBlocks().filter((block) => !SPARED.has(block.typeId)));
});
