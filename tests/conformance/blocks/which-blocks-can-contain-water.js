// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/e41b202350ae70ff2cb6e4176467af7c56777aee/packages/parity/goldens/scripting/block-liquid-flow.json
import { BlockPermutation, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const contains = (id) => BlockPermutation.resolve(id).canContainLiquid("Water");
  const can = `air oak_leaves oak_fence cobblestone_wall glass_pane iron_bars oak_slab oak_stairs trapdoor wooden_door
    ladder chest lantern iron_chain scaffolding white_carpet hopper campfire standing_sign mangrove_roots copper_grate
    seagrass composter bed cake daylight_detector enchanting_table stonecutter_block end_portal_frame lectern anvil
    brewing_stand bell piston sculk_sensor big_dripleaf pointed_dripstone lightning_rod candle sea_pickle conduit
    decorated_pot heavy_core grindstone azalea oak_shelf`;
  const cannot = "stone glass oak_double_slab snow_layer torch farmland soul_sand cauldron copper_bulb";
  console.log(can.split(/\s+/).every(contains), cannot.split(" ").some(contains));
});

//> true false
