// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { ItemStack, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

world.beforeEvents.entityHurt.subscribe(() => {
  const stack = new ItemStack("minecraft:wheat", 4);
  console.log(
    `${outcome(() => (stack.amount = 2))} ${outcome(() => stack.setLore(["fresh"]))} ${stack.amount}`,
  );
});

world.afterEvents.worldLoad.subscribe(() => {
  spawn("cow").applyDamage(1);
});

//> ReferenceError ReferenceError 4
