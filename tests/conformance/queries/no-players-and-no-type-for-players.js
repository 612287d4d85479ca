// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/0c325e00cd55cef81528e33ac83decc3a1adabbd/packages/parity/goldens/scripting/entity-members.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/world-basics.json
// needs: players
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  console.log(`${world.getAllPlayers().length} ${world.getPlayers({ name: "Alex" }).length}`);
  show(() => overworld().getPlayers({ type: "minecraft:player" }));
});

//> 0 0
//> CommandError: Error occurred with parsing command params: Type argument applied to player-only selector
