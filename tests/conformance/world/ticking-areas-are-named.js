// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/7f6054409497477ca84cf46d53e6c6758499b055/packages/parity/goldens/scripting/ticking-areas.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const areas = world.tickingAreaManager;
  const options = { dimension: overworld(), from: at(0, 0, 0), to: at(20, 0, 5) };
  areas.createTickingArea("farm", options);
  console.log(`${areas.hasTickingArea("farm")} ${areas.chunkCount}`);
  show(() => areas.createTickingArea("farm", options));
  areas.removeTickingArea("farm");
  show(() => areas.removeTickingArea("farm"));
});

//> true 2
//> TickingAreaError: Identifier 'farm' already exists.
//> TickingAreaError: Unknown identifier 'farm'.
