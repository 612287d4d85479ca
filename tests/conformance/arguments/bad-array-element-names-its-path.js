// standing: observed
// source: https://github.com/bedrock-apis/virtual-apis/blob/0e6fecd71d2dd07ce0ea706ad483c3f4c756bc6f/INCOMPATIBILITY.md
import { world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  show(() => world.beforeEvents.playerBreakBlock.subscribe(() => {}, { blockTypes: [{ id: "stone" }] }));
});

//> TypeError: Object did not have a native handle. Array element [0] expected type: string (failed parsing array to Interface property ['blockTypes'], failed parsing interface to Function argument [1]).
