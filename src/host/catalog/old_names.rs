//! The names that blocks and items had before each variety became a type of its own. The game still
//! takes them, in commands with a data value that picks the variety.

use super::StateValue;

const COLORS: &str = "white orange magenta light_blue yellow lime pink gray light_gray cyan purple \
    blue brown green red black";
const WOODS: &str = "oak spruce birch jungle acacia dark_oak";

/// An old name, its varieties in the order of their data values, and what follows each in its id.
const FAMILIES: &[(&str, &str, &str)] = &[
    ("carpet", COLORS, "_carpet"),
    ("coal", "coal charcoal", ""),
    ("concrete", COLORS, "_concrete"),
    ("concrete_powder", COLORS, "_concrete_powder"),
    ("coral", "tube brain bubble fire horn", "_coral"),
    ("dirt", "dirt coarse_dirt", ""),
    ("double_plant", "sunflower lilac tall_grass large_fern rose_bush peony", ""),
    (
        "dye",
        "ink_sac red_dye green_dye cocoa_beans lapis_lazuli purple_dye cyan_dye light_gray_dye \
         gray_dye pink_dye lime_dye yellow_dye light_blue_dye magenta_dye orange_dye bone_meal \
         black_dye brown_dye blue_dye white_dye",
        "",
    ),
    ("fence", WOODS, "_fence"),
    ("grass", "grass_block", ""),
    ("leaves", "oak spruce birch jungle", "_leaves"),
    ("leaves2", "acacia dark_oak", "_leaves"),
    ("log", "oak spruce birch jungle", "_log"),
    ("log2", "acacia dark_oak", "_log"),
    ("planks", WOODS, "_planks"),
    (
        "red_flower",
        "poppy blue_orchid allium azure_bluet red_tulip orange_tulip white_tulip pink_tulip \
         oxeye_daisy cornflower lily_of_the_valley",
        "",
    ),
    ("sand", "sand red_sand", ""),
    ("sapling", WOODS, "_sapling"),
    ("shulker_box", COLORS, "_shulker_box"),
    (
        "skull",
        "skeleton_skull wither_skeleton_skull zombie_head player_head creeper_head dragon_head \
         piglin_head",
        "",
    ),
    ("stained_glass", COLORS, "_stained_glass"),
    ("stained_glass_pane", COLORS, "_stained_glass_pane"),
    ("stained_hardened_clay", COLORS, "_terracotta"),
    (
        "stone",
        "stone granite polished_granite diorite polished_diorite andesite polished_andesite",
        "",
    ),
    ("stonebrick", "stone mossy_stone cracked_stone chiseled_stone", "_bricks"),
    ("tallgrass", "short_grass short_grass fern", ""),
    ("wood", WOODS, "_wood"),
    ("wooden_slab", WOODS, "_slab"),
    ("wool", COLORS, "_wool"),
    ("yellow_flower", "dandelion", ""),
];

/// Today's ids for an old name, by data value; none for any other name.
pub(crate) fn varieties(id: &str) -> impl Iterator<Item = String> {
    let name = super::handle::bare(id);
    let family = FAMILIES.iter().find(|(old, ..)| *old == name);
    family.into_iter().flat_map(|(_, varieties, end)| {
        varieties.split(' ').map(move |variety| format!("{variety}{end}"))
    })
}

/// What `find` makes of an id or, failing that, of the first variety of an old name.
pub(crate) fn or_first_variety<T>(id: &str, find: impl Fn(&str) -> Option<T>) -> Option<T> {
    find(id).or_else(|| find(&varieties(id).next()?))
}

/// Today's id for an old name, if this is the state that told its varieties apart.
pub(crate) fn by_state(id: &str, state: &str, value: &StateValue) -> Option<String> {
    let StateValue::Text(value) = value else { return None };
    if state != "color" && !state.ends_with("_type") {
        return None;
    }
    let start = match value.as_str() {
        "default" | "normal" => return varieties(id).next(),
        "andesite_smooth" => "polished_andesite",
        "diorite_smooth" => "polished_diorite",
        "granite_smooth" => "polished_granite",
        "fern" if id.ends_with("double_plant") => "large_fern",
        "grass" => "tall_grass",
        "paeonia" => "peony",
        "silver" => "light_gray",
        "syringa" => "lilac",
        "tall" => "short_grass",
        other => other,
    };
    varieties(id).find(|variety| {
        variety.strip_prefix(start).is_some_and(|end| end.is_empty() || end.starts_with('_'))
    })
}

#[cfg(test)]
mod tests {
    use super::{FAMILIES, varieties};
    use crate::host::catalog::ItemType;

    #[test]
    fn every_variety_is_an_item_of_today() {
        let ids = FAMILIES.iter().flat_map(|(old, ..)| varieties(old));
        assert_eq!(ids.filter(|id| ItemType::vanilla(id).is_none()).collect::<Vec<_>>(), [""; 0]);
    }
}
