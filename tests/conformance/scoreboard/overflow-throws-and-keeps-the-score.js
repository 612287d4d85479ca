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
  coins.setScore("bank", 2147483640);
  show(() => coins.addScore("bank", 8));
  console.log(String(coins.getScore("bank")));
});

//> Error: Encountered an integer overflow when trying to modify objective score for participant 'bank'.
//> 2147483640
