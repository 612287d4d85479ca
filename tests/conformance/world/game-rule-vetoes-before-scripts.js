// standing: decision
// source: Game rules are cheap guards that run first; whether the game raises an event here is unknown.
// needs: settings, lifecycle
import { EntityDamageCause, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.beforeEvents.entityHurt.subscribe((event) => console.log(`listener hears ${event.damageSource.cause}`));

world.afterEvents.worldLoad.subscribe(() => {
  world.gameRules.fallDamage = false;
  const cow = spawn("cow");
  cow.applyDamage(6, { cause: EntityDamageCause.fall });
  cow.applyDamage(1, { cause: EntityDamageCause.contact });
  console.log(`health ${health(cow)}`);
});

//> listener hears contact
//> health 9
