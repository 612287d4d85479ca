// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/5738286ab5c310cb51e41a6e254ccdedb79d0b9c/packages/parity/goldens/scripting/script-event-console.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/world-basics.json
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

system.afterEvents.scriptEventReceive.subscribe((event) =>
  console.log(`${event.id} "${event.message}" ${event.sourceType} ${event.sourceEntity}`),
);

world.afterEvents.worldLoad.subscribe(() => {
  overworld().runCommand("scriptevent mail:note wide   gap");
  overworld().runCommand("scriptevent mail:blank");
});

//> mail:note "wide   gap" Server undefined
//> mail:blank "" Server undefined
