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
  const board = world.scoreboard;
  const coins = board.addObjective("coins");
  console.log(`${coins.displayName}, ${board.addObjective("laps", "Laps run").displayName}`);
  console.log(
    `${board.getObjective("coins") === coins} ${board.getObjective("gems")} ${board.getObjectives().length}`,
  );
  show(() => board.addObjective("coins"));
});

//> coins, Laps run
//> true undefined 2
//> Error: Failed to add objective 'coins' as it is already being tracked.
