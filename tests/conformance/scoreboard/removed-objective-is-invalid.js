// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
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
  const coins = world.scoreboard.addObjective("coins");
  console.log(`${world.scoreboard.removeObjective(coins)} ${coins.isValid}`);
  show(() => coins.setScore("Ida", 1));
  show(() => world.scoreboard.removeObjective("coins"));
});

//> true false
//> Error: Failed to find objective 'coins'.
//> Error: Failed to find the objective specified.
