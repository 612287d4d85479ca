// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2039
// needs: effects, lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const cow = spawn("cow");
  console.log(
    [0, 1, 3, 5, 6, 255].map((amplifier) => cow.addEffect("haste", 20, { amplifier }).displayName).join(", "),
  );
});

//> Haste, Haste II, Haste IV, Haste VI, Haste, Haste
