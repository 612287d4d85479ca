// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: scoreboard
import { world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  world.scoreboard.addObjective("coins").setScore("Ida", 1);
  show(() => world.scoreboard.addObjective("laps").getScore("Ida"));
});

//> undefined
