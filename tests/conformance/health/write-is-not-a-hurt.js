// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L370
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2718
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.beforeEvents.entityHurt.subscribe(() => console.log("before hurt"));
world.afterEvents.entityHurt.subscribe(() => console.log("after hurt"));
world.afterEvents.entityHealthChanged.subscribe((event) =>
  console.log(`${event.oldValue} to ${event.newValue}`),
);

world.afterEvents.worldLoad.subscribe(async () => {
  const vitals = spawn("pig").getComponent("health");
  vitals.setCurrentValue(2);
  await system.waitTicks(1);
  vitals.resetToMaxValue();
});

//> 10 to 2
//> 2 to 10
