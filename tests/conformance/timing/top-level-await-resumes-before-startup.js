// standing: decision
// source: A settled top-level await is a promise job of the module, and those run before startup.
import { system } from "@minecraft/server";

system.beforeEvents.startup.subscribe(() => console.log("startup"));
console.log(await Promise.resolve("awaited"));

//> awaited
//> startup
