// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2924
import { EntityTypes, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  console.log(["pig", "Pig", " pig", "", "farm:pig"].map((id) => String(EntityTypes.get(id)?.id)).join(" "));
});

//> minecraft:pig undefined undefined undefined undefined
