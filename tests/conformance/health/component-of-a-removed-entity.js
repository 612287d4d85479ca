// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L392
// needs: lifecycle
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
  const pig = spawn("pig");
  const vitals = pig.getComponent("health");
  pig.remove();
  await system.waitTicks(1);
  console.log(`${vitals.typeId} ${vitals.isValid}`);
  show(() => vitals.effectiveMax);
  show(() => vitals.defaultValue);
  show(() => vitals.resetToMaxValue());
  show(() => vitals.setCurrentValue(2));
  show(() => vitals.entity);
});

//> minecraft:health false
//> Error: Failed to get property 'effectiveMaxValue'.
//> Error: Failed to get property 'value'.
//> Error: Failed to call function 'resetToMaxValue'.
//> InvalidEntityError: Failed to set property 'setCurrent' due to Entity being invalid (has the Entity been removed?).
//> InvalidEntityError: Failed to get property 'entity' due to Entity being invalid (has the Entity been removed?).
