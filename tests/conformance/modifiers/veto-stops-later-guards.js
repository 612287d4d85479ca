// standing: decision
// source: The first veto ends the action.
// needs: lifecycle
import { world } from "@minecraft/server";
import { guard, veto } from "beforehand";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

guard("entityHurt", { priority: 2 }, () => {
  console.log("later guard");
});
guard("entityHurt", { priority: -2 }, () => veto("sanctuary"));
world.beforeEvents.entityHurt.subscribe(() => console.log("listener"));

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  cow.applyDamage(3);
  console.log(`health ${health(cow)}`);
});

//> health 10
