// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/7f6054409497477ca84cf46d53e6c6758499b055/packages/parity/goldens/scripting/world-clocks.json
// needs: clocks
import { world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const clock = world.getClock("minecraft:overworld");
  clock.time = 24321;
  console.log(`${world.getAbsoluteTime()} ${world.getTimeOfDay()}`);
  show(() => world.getClock("town:bell"));
});

//> 24321 321
//> WorldClockNotFoundError: Failed to find world clock 'town:bell'.
