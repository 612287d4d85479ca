// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: inventories, lifecycle
import { ItemStack, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
const label = (item) => (item ? `${item.amount} ${item.typeId}` : "empty");

world.afterEvents.worldLoad.subscribe(() => {
  const drop = overworld().spawnItem(new ItemStack("minecraft:diamond", 5), at(0, 70, 0));
  console.log(`${drop.typeId}: ${label(drop.getComponent("item").itemStack)}`);
});

//> minecraft:item: 5 minecraft:diamond
