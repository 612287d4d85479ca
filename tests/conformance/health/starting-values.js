// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/773227429bcc62490d67a8c87a4f10ba5d34a7fa/packages/parity/goldens/scripting/entity-components.json
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1200
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  for (const type of ["sheep", "pig", "zombie"]) {
    const { currentValue, defaultValue, effectiveMin, effectiveMax } = spawn(type).getComponent("health");
    console.log(`${type}: ${currentValue} of ${effectiveMin} to ${effectiveMax}, default ${defaultValue}`);
  }
});

//> sheep: 8 of 0 to 8, default 8
//> pig: 10 of 0 to 10, default 10
//> zombie: 20 of 0 to 20, default 20
