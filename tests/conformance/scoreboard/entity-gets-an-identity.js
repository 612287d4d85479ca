// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: scoreboard, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  const milk = world.scoreboard.addObjective("milk");
  milk.setScore(cow, 3);
  const who = cow.scoreboardIdentity;
  console.log(`${who.type} ${who.displayName === cow.id} ${who.getEntity() === cow} ${milk.getScore(who)}`);
});

//> Entity true true 3
