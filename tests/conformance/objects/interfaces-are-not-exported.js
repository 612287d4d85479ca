// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/69bf6f8842f876f5a81366cf7ece4329297f60bb/docs/research/bedrock-script-api.md

import * as server from "@minecraft/server";

console.log(["Vector3", "EntityQueryOptions", "Entity"].map((name) => name in server).join(" "));

//> false false true
