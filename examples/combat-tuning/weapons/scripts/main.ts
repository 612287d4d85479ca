import { world } from "@minecraft/server";

// The game's own style: the listener writes to its event.
world.beforeEvents.entityHurt.subscribe((event) => {
  if (event.damageSource.damagingEntity?.isSneaking) event.damage += 2;
});
