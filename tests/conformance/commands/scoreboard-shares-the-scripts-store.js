// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: scoreboard
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

world.afterEvents.worldLoad.subscribe(() => {
  overworld().runCommand("scoreboard objectives add coins dummy Purse");
  overworld().runCommand("scoreboard players set Ida coins 25");
  const coins = world.scoreboard.getObjective("coins");
  console.log(`${coins.displayName} ${coins.getScore("Ida")}`);
});

//> Purse 25
