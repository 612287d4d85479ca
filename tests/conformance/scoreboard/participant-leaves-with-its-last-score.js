// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: scoreboard
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const coins = world.scoreboard.addObjective("coins");
  for (const name of ["Ida", "Bo"]) coins.setScore(name, 2);
  console.log(`${coins.removeParticipant("Ida")} ${coins.removeParticipant("Ida")}`);
  console.log(
    world.scoreboard
      .getParticipants()
      .map((who) => who.displayName)
      .join(),
  );
});

//> true false
//> Bo
