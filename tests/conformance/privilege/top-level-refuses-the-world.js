// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/870e8ccb843355a2b03f27534e7c4d8fe52805ef/packages/parity/goldens/scripting/privileges.json
import { world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

show(() => world.getAllPlayers());
show(() => world.sendMessage("hello"));
show(() => world.gameRules);

//> ReferenceError: Native function [World::getAllPlayers] cannot be used in early execution.
//> ReferenceError: Native function [World::sendMessage] cannot be used in early execution.
//> ReferenceError: Native property getter [World::gameRules] cannot be used in early execution.
