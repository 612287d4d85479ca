import { system, world } from "@minecraft/server";

world.beforeEvents.playerBreakBlock.subscribe((event) => {
  const { block, player } = event;
  if (block.typeId !== "minecraft:chest" || player.hasTag("builder")) return;

  event.cancel = true;
  player.sendMessage("This chest is claimed");
  // A before-event may only read the world, so the sound has to wait.
  system.run(() => player.playSound("note.bass"));
});
