// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1808
// also: https://github.com/JSPrismarine/JSPrismarine/blob/662edfebe9f69cc6ed4fa526bef5553481cff590/packages/parity/goldens/scripting/entity-events.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const health = (mob) => mob.getComponent("minecraft:health").currentValue;

world.afterEvents.entityHurt.subscribe((event) => console.log(`hurt by ${event.damage}`));

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  for (const amount of [-8, 0, 0.125])
    console.log(`${amount}: ${cow.applyDamage(amount)}, health ${health(cow)}`);
});

//> -8: false, health 10
//> 0: false, health 10
//> 0.125: true, health 9.875
//> hurt by 0.125
