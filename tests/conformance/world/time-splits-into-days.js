// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/3fd98e89d5c0122454eb5433a8d928dea5ef61ca/packages/parity/goldens/scripting/world-settings.json
// needs: clocks
import { TimeOfDay, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  world.setAbsoluteTime(24000 * 10 + 450);
  console.log(`day ${world.getDay()}, time ${world.getTimeOfDay()}, moon ${world.getMoonPhase()}`);
  world.setTimeOfDay(TimeOfDay.Midnight);
  console.log(`day ${world.getDay()}, absolute ${world.getAbsoluteTime()}`);
  show(() => world.setTimeOfDay(24000));
});

//> day 10, time 450, moon 2
//> day 10, absolute 258000
//> Error: timeOfDay must be between 0 and 23999 (inclusive).
