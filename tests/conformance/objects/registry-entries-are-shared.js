// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L3036
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L3018
import { EntityTypes, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const type = EntityTypes.get("cow");
  console.log(`${type === EntityTypes.get("minecraft:cow")} ${EntityTypes.getAll().includes(type)}`);
  console.log(`${Object.keys(type).sort()}: ${type.id} ${type.localizationKey}`);
});

//> true true
//> id,localizationKey: minecraft:cow entity.cow.name
