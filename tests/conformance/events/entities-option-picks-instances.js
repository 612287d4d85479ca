// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2404
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const [watched, ignored] = [spawn("cow"), spawn("cow", 4)];
  world.afterEvents.entityHurt.subscribe((event) => console.log(`hurt by ${event.damage}`), {
    entities: [watched],
  });
  ignored.applyDamage(1);
  watched.applyDamage(2);
});

//> hurt by 2
