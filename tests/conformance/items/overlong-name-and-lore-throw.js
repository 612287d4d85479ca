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

world.afterEvents.worldLoad.subscribe(() => {
  const stick = new ItemStack("minecraft:stick");
  const attempts = [
    () => (stick.nameTag = "n".repeat(256)),
    () => stick.setLore(["l".repeat(51)]),
    () => stick.setLore(Array(21).fill("line")),
  ];
  console.log(attempts.map((attempt) => outcome(attempt) !== "allowed").join(" "));
});

//> true true true
