// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: properties
import { world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}
function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  console.log(outcome(() => world.setDynamicProperty("shop:ledger", "x".repeat(32767))));
  show(() => world.setDynamicProperty("shop:ledger", "€".repeat(11000)));
  console.log(String(world.getDynamicProperty("shop:ledger").length));
});

//> allowed
//> ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [0]: String length for dynamic property 'shop:ledger', Value: 33000, Argument max: 32767
//> 32767
