// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
import { system } from "@minecraft/server";

system.runTimeout(() => {
  Promise.resolve()
    .then(() => console.log("first link"))
    .then(() => console.log("second link"));
  console.log("first task");
}, 2);
system.runTimeout(() => console.log("second task"), 2);

//> first task
//> first link
//> second link
//> second task
