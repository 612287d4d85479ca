// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/20e353fa941e05bf4af66b82421ee37339ade1e8/packages/parity/goldens/scripting/entities.json
// needs: inventories, lifecycle
import { ItemStack, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
const label = (item) => (item ? `${item.amount} ${item.typeId}` : "empty");

world.afterEvents.worldLoad.subscribe(() => {
  const { container } = spawn("chest_minecart").getComponent("inventory");
  container.setItem(26, new ItemStack("coal", 12));
  console.log(
    `${container.size} slots, ${container.emptySlotsCount} empty, last holds ${label(container.getItem(26))}`,
  );
});

//> 27 slots, 26 empty, last holds 12 minecraft:coal
