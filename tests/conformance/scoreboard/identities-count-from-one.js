// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: scoreboard
import { world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const coins = world.scoreboard.addObjective("coins");
  for (const name of ["Ida", "Bo"]) coins.setScore(name, 0);
  for (const who of coins.getParticipants().sort((a, b) => a.id - b.id))
    console.log(`${who.id} ${who.displayName} ${who.type} ${who.getEntity()}`);
});

//> 1 Ida FakePlayer undefined
//> 2 Bo FakePlayer undefined
