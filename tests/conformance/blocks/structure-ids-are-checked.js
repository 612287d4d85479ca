// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/59c7ab966983bfb1934f99aa9316c9ff51068ed9/packages/parity/goldens/scripting/structures.json
// needs: blocks, storage
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });
function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  const structures = world.structureManager;
  const copy = (id) => structures.createFromWorld(id, overworld(), at(0, 70, 0), at(0, 70, 0));
  const well = copy("town:well");
  show(() => copy("town:well"));
  show(() => copy("well"));
  console.log(
    `${structures.getWorldStructureIds()} ${structures.delete("town:well")} ${structures.delete("town:well")}`,
  );
  show(() => well.size);
});

//> InvalidArgumentError: Invalid value passed to argument [0]. Structure with identifier 'town:well' already exists.
//> InvalidArgumentError: Invalid value passed to argument [0]. Invalid or missing namespace.
//> town:well true false
//> InvalidStructureError: Structure does not exist.
