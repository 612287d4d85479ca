// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/startup-order.json
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");

system.run(() => console.log(overworld().id));

//> minecraft:overworld
