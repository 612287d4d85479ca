// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: properties
import { world } from "@minecraft/server";

function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  console.log(outcome(() => world.setDynamicProperties({ good: 1, worse: { gold: 3 } })));
  console.log(`${world.getDynamicPropertyIds().length} stored`);
});

//> TypeError
//> 0 stored
