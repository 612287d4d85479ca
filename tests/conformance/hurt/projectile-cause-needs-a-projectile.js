// standing: observed
// source: https://github.com/Leikocid/minecraft/blob/c5270b4c/docs/feedback/diagnose-CNTR-X22.md
// needs: lifecycle
import { world } from "@minecraft/server";

const spawn = () => world.getDimension("overworld").spawnEntity("minecraft:pig", { x: 0, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  try {
    spawn().applyDamage(1, { cause: "projectile" });
  } catch (error) {
    console.log(error.name);
  }
});

//> UnsupportedFunctionalityError
