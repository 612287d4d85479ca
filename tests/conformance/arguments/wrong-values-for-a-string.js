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
  for (const value of [true, ["cow"], { id: "cow" }, new String("cow")]) show(() => EntityTypes.get(value));
});

//> TypeError: Native type conversion failed. Function argument [0] expected type: string
//> TypeError: Native type conversion failed. Function argument [0] expected type: string
//> TypeError: Object did not have a native handle. Function argument [0] expected type: string
//> TypeError: Object has an invalid native handle. Function argument [0] expected type: string
