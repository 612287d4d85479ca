// What a composter takes. The sources say so only for the newest items.

/** By the chance in a hundred; `*` stands for any start of a name. */
const COMPOST = {
  30: `*_leaves *_sapling *_seeds *_dry_grass *moss_carpet bush cactus_flower dried_kelp firefly_bush glow_berries
    grass_block hanging_roots kelp leaf_litter mangrove_propagule mangrove_roots pale_hanging_moss pink_petals
    pitcher_pod seagrass short_grass small_dripleaf_block sweet_berries wildflowers`,
  50: `azalea_leaves_flowered cactus dried_kelp_block glow_lichen melon_slice nether_sprouts sugar_cane tall_grass
    twisting_vines vine weeping_vines`,
  65: `*_eyeblossom *_tulip *moss_block allium apple azalea azure_bluet beetroot big_dripleaf blue_orchid
    brown_mushroom carrot carved_pumpkin cocoa_beans cornflower crimson_fungus crimson_roots dandelion fern large_fern
    lilac lily_of_the_valley melon_block mushroom_stem nether_wart oxeye_daisy peony poppy potato pumpkin red_mushroom
    rose_bush sea_pickle shroomlight spore_blossom sunflower warped_fungus warped_roots waterlily wheat wither_rose`,
  85: "*_mushroom_block *_wart_block baked_potato bread cookie flowering_azalea hay_block pitcher_plant torchflower",
  100: "cake pumpkin_pie",
};

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function compostingChance(name) {
  /** @param {string} pattern */
  const fits = (pattern) => (pattern.startsWith("*") ? name.endsWith(pattern.slice(1)) : name === pattern);
  return Object.entries(COMPOST).find(([, patterns]) => patterns.split(/\s+/).some(fits))?.[0];
}
