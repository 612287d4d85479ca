// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2158
// also: https://github.com/JSPrismarine/JSPrismarine/blob/870e8ccb843355a2b03f27534e7c4d8fe52805ef/packages/parity/goldens/scripting/argument-errors.json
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
  const { kill } = spawn("cow");
  show(() => kill());
  show(() => world.getDimension.call({}, "nether"));
});

//> ReferenceError: Native function [Entity::kill] object bound to prototype does not exist.
//> ReferenceError: Native function [World::getDimension] object bound to prototype does not exist.
