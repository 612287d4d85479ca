// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L547
// needs: scoreboard, lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(async () => {
  const cow = spawn("cow");
  cow.remove();
  await system.waitTicks(1);
  console.log(`${cow.typeId} ${cow.isValid} ${cow.scoreboardIdentity}`);
  show(() => cow.location);
  show(() => cow.localizationKey);
  show(() => cow.remove());
});

//> minecraft:cow false undefined
//> InvalidEntityError: Failed to get property 'location' due to Entity being invalid (has the Entity been removed?).
//> InvalidEntityError: Failed to call function 'localizationKey' due to Entity being invalid (has the Entity been removed?).
//> InvalidEntityError: Failed to call function 'remove' due to Entity being invalid (has the Entity been removed?).
