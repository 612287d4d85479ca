import { world } from "@minecraft/server";
import "./scene.js";

world.beforeEvents.entityHurt.subscribe((event) => { event.damage *= 0.5; });
world.beforeEvents.effectAdd.subscribe((event) => { event.duration *= 2; });
world.beforeEvents.explosion.subscribe((event) => {
  const blocks = event.getImpactedBlocks();
  event.setImpactedBlocks(blocks.filter((block) => block.typeId !== "minecraft:chest"));
  try { event.dimension.setBlockType({ x: 0, y: 70, z: 0 }, "torch"); } catch { /* barred here */ }
});
