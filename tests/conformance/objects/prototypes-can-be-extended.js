// standing: decision
// source: Published packs add to and wrap the native prototypes.
// needs: lifecycle
import { Entity, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

const { applyDamage } = Entity.prototype;
Entity.prototype.applyDamage = function (amount) {
  return applyDamage.call(this, amount / 2);
};
Entity.prototype.species = function () {
  return this.typeId.split(":")[1];
};

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  pig.applyDamage(6);
  console.log(`${pig.species()} has ${health(pig)}`);
});

//> pig has 7
