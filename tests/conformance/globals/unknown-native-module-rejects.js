// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/module-resolution.json

import("@example/server").catch((error) => console.log(String(error)));

//> ReferenceError: Module [@example/server] is unrecognized. If this is a Native module, did you remember to add it to your manifest.json?
