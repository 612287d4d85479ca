// standing: decision
// source: An uncaught error is an error, however late the top level throws it.
// exit: 1
import { system } from "@minecraft/server";

await system.waitTicks(2);
console.log("resumed");
throw new Error("late");

//> resumed
