// standing: decision
// source: Queued tasks run once the world has loaded, and published packs reach it this way.
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

system.run(() => console.log(overworld().id));

//> minecraft:overworld
