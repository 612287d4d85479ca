// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L3113
import { EntityTypes, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  for (const value of [null, undefined]) show(() => EntityTypes.get(value));
});

//> InvalidArgumentError: Invalid type passed to argument [0]. Expected type: string
//> InvalidArgumentError: Invalid type passed to argument [0]. Expected type: string
