// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L1662
// also: https://github.com/JSPrismarine/JSPrismarine/blob/773227429bcc62490d67a8c87a4f10ba5d34a7fa/packages/parity/goldens/scripting/entity-components.json
// also: https://github.com/JSPrismarine/JSPrismarine/blob/9cf218f99ac5c37e7c34822041e29fadac690fbc/packages/parity/goldens/scripting/entity-values.json
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

world.afterEvents.worldLoad.subscribe(() => {
  const pig = spawn("pig");
  console.log(
    ["health", "minecraft:health", "equippable"].map((id) => String(pig.getComponent(id)?.typeId)).join(" "),
  );
  console.log(`${pig.hasComponent("health")} ${pig.getComponent("health").entity === pig}`);
});

//> minecraft:health minecraft:health undefined
//> true true
