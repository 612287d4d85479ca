import { type Block, world } from "@minecraft/server";

function keyOf({ dimension, x, z }: Block): string {
  return `claim:${dimension.id}:${x >> 4}:${z >> 4}`;
}

/** The name of the player who has claimed the block's chunk. */
export function ownerOf(block: Block): string | undefined {
  return world.getDynamicProperty(keyOf(block)) as string | undefined;
}

export function setOwner(block: Block, name: string | undefined): void {
  world.setDynamicProperty(keyOf(block), name);
}
