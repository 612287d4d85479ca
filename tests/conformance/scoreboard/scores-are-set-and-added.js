// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: scoreboard
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const coins = world.scoreboard.addObjective("coins");
  coins.setScore("Ida", 10.9);
  console.log(`${coins.getScore("Ida")} ${coins.addScore("Ida", -14)} ${coins.addScore("Bo", 6)}`);
  console.log(
    coins
      .getScores()
      .map(({ participant, score }) => `${participant.displayName} ${score}`)
      .sort()
      .join(", "),
  );
});

//> 10 -4 6
//> Bo 6, Ida -4
