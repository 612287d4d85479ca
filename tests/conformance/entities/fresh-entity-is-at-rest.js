// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L753
// needs: tags, lifecycle, motion
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

world.afterEvents.worldLoad.subscribe(() => {
  const sheep = spawn("sheep");
  const { x, y } = sheep.getRotation();
  console.log(`name "${sheep.nameTag}", ${sheep.getTags().length} tags, ${sheep.localizationKey}`);
  console.log(`rotation ${x} ${y}, velocity ${xyz(sheep.getVelocity())}`);
});

//> name "", 0 tags, entity.sheep.name
//> rotation 0 0, velocity 0 0 0
