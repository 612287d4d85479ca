// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/773227429bcc62490d67a8c87a4f10ba5d34a7fa/packages/parity/goldens/scripting/entity-components.json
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

world.afterEvents.worldLoad.subscribe(() => {
  const vitals = spawn("cow").getComponent("health");
  for (const value of [3, 11, -1, 10])
    show(() => `${vitals.setCurrentValue(value)}, now ${vitals.currentValue}`);
});

//> true, now 3
//> ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [0]: value, Value: 11, Argument bounds: [0, 10]
//> ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [0]: value, Value: -1, Argument bounds: [0, 10]
//> true, now 10
