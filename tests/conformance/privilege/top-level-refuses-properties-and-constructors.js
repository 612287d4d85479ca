// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
import { ItemStack, world } from "@minecraft/server";

function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

console.log(outcome(() => world.getDynamicProperty("shop:open")));
console.log(outcome(() => world.setDynamicProperty("shop:open", true)));
console.log(outcome(() => new ItemStack("minecraft:stick")));

//> ReferenceError
//> ReferenceError
//> ReferenceError
