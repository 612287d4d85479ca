// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/module-resolution.json
import { world } from "@minecraft/server";

import("@minecraft/server").then((server) => console.log(String(server.world === world)));

//> true
