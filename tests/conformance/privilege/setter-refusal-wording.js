// standing: decision
// source: No log of this message was found; emulators agree on the wording.
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.beforeEvents.entityHurt.subscribe(({ hurtEntity }) => show(() => (hurtEntity.nameTag = "Daisy")));

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(1);
});

//> ReferenceError: Native property setter [Entity::nameTag] cannot be used in restricted execution.
