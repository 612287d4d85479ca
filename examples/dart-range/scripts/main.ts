import { type Block, Player, system, world } from "@minecraft/server";

// Variables are lost when the world closes, so each board's record is a dynamic property.
const keyOf = ({ dimension, x, y, z }: Block) => `record ${dimension.id} ${x} ${y} ${z}`;
const recordOf = (board: Block) => Number(world.getDynamicProperty(keyOf(board)) ?? 0);

system.beforeEvents.startup.subscribe(({ blockComponentRegistry }) => {
  blockComponentRegistry.registerCustomComponent("darts:board", {
    onPlayerInteract: ({ block, player }) => player?.sendMessage(`The record is ${recordOf(block)} blocks`),
    onPlayerBreak: ({ block }) => world.setDynamicProperty(keyOf(block), undefined),
  });
});

world.afterEvents.projectileHitBlock.subscribe((event) => {
  const { projectile, source, location } = event;
  const { block } = event.getBlockHit();
  // The dart is gone by now. Its `typeId` can still be read, and its `location` cannot.
  if (projectile.typeId !== "darts:thrown_dart" || block.typeId !== "darts:board") return;
  if (!(source instanceof Player)) return;

  const distance = Math.floor(Math.hypot(location.x - source.location.x, location.z - source.location.z));
  if (distance <= recordOf(block)) return;
  world.setDynamicProperty(keyOf(block), distance);
  world.sendMessage(`${source.name} set a record: ${distance} blocks`);
});
