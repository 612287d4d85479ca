// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/02a6136a5d83f30614c858d47d75604b7df34a86/docs/plans/script-api-host.md
// also: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/system-tasks.json
import { system } from "@minecraft/server";

const idle = () => {};
console.log([system.run(idle), system.runTimeout(idle, 9), system.runInterval(idle, 9)].join(" "));

//> 1 2 3
