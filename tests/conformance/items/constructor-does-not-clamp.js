// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/298a4018a00f3bc2b169b71647a5e4559182502f/packages/parity/goldens/scripting/items.json
import { ItemStack, world } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  for (const amount of [200, 256]) show(() => new ItemStack("minecraft:stick", amount).amount);
});

//> 200
//> ArgumentOutOfBoundsError: Unsupported or out of bounds value passed to function argument [1]. Value: 256, Argument bounds: [1, 255]
