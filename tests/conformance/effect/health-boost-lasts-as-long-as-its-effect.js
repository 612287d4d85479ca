// standing: decision
// source: Health Boost adds 4 a level to the most health, and none to the current.
// needs: effects, lifecycle
import { system, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const pig = world.getDimension("overworld").spawnEntity("minecraft:pig", { x: 0, y: 70, z: 0 });
  const health = pig.getComponent("health");
  const show = () => console.log(health.currentValue, health.effectiveMax, health.defaultValue);
  pig.addEffect("health_boost", 2);
  show();
  pig.addEffect("health_boost", 2, { amplifier: 4 });
  health.resetToMaxValue();
  show();
  system.runTimeout(show, 2);
});

//> 10 14 10
//> 30 30 10
//> 10 10 10
