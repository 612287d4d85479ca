// standing: observed
// source: https://github.com/Leikocid/minecraft/blob/9ef70f1f47f5997f004301c838533e1ee4f9e02e/docs/feedback/probe-storm.md
// needs: effects, lifecycle
import { EntityDamageCause, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.entityHurt.subscribe((event) => console.log(event.damage.toFixed(2)));

world.afterEvents.worldLoad.subscribe(() => {
  for (const amplifier of [0, 1, 3]) {
    const golem = spawn("iron_golem", 5 * amplifier);
    golem.addEffect("resistance", 40, { amplifier });
    golem.applyDamage(15, { cause: EntityDamageCause.entityAttack });
  }
});

//> 12.00
//> 9.00
//> 3.00
