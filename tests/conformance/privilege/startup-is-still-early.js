// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/870e8ccb843355a2b03f27534e7c4d8fe52805ef/packages/parity/goldens/scripting/privileges.json
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2987
import { EntityTypes, system, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}
function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

system.beforeEvents.startup.subscribe(() => {
  show(() => world.getAllPlayers());
  show(() => EntityTypes.getAll());
});

world.afterEvents.worldLoad.subscribe(() => {
  console.log(`loaded: ${outcome(() => EntityTypes.getAll())}`);
});

//> ReferenceError: Native function [World::getAllPlayers] cannot be used in early execution.
//> ReferenceError: Native function [EntityTypes::getAll] cannot be used in early execution.
//> loaded: allowed
