//! Enchantment types.

use self::Slots::{AllBut, Only};
use super::listed::listed;

/// The values of `ItemDefinition::enchantment_slot` that take an enchantment.
#[derive(Clone, Copy)]
enum Slots {
    Only(&'static [&'static str]),
    AllBut(&'static [&'static str]),
}

const ARMOR: Slots = Only(&["armor_head", "armor_torso", "armor_legs", "armor_feet"]);
const BOW: Slots = Only(&["bow"]);
const CROSSBOW: Slots = Only(&["crossbow"]);
const CUTTING: Slots = Only(&["axe", "hoe", "pickaxe", "shovel", "shears"]);
const DAMAGING: Slots = Only(&["sword", "melee_spear", "axe", "heavy_weapon"]);
const DIGGING: Slots = Only(&["axe", "hoe", "pickaxe", "shovel"]);
const DURABLE: Slots = AllBut(&["compass", "cosmetic_head"]);
const FEET: Slots = Only(&["armor_feet"]);
const HEAD: Slots = Only(&["armor_head"]);
const IGNITING: Slots = Only(&["sword", "melee_spear", "heavy_weapon"]);
const MACE: Slots = Only(&["heavy_weapon"]);
const MELEE: Slots = Only(&["sword", "melee_spear"]);
const ROD: Slots = Only(&["fishing_rod"]);
const SHARP: Slots = Only(&["sword", "melee_spear", "axe"]);
const TRIDENT: Slots = Only(&["spear"]);
const WORN: Slots =
    Only(&["armor_head", "armor_torso", "armor_legs", "armor_feet", "cosmetic_head", "elytra"]);

listed! {
    /// A kind of enchantment, such as `minecraft:sharpness`. Packs cannot add any.
    EnchantmentType: (u8, Slots),
    AQUA_AFFINITY "aqua_affinity" => (1, HEAD),
    BANE_OF_ARTHROPODS "bane_of_arthropods" => (5, DAMAGING),
    BINDING "binding" => (1, WORN),
    BLAST_PROTECTION "blast_protection" => (4, ARMOR),
    BREACH "breach" => (4, MACE),
    CHANNELING "channeling" => (1, TRIDENT),
    DENSITY "density" => (5, MACE),
    DEPTH_STRIDER "depth_strider" => (3, FEET),
    EFFICIENCY "efficiency" => (5, CUTTING),
    FEATHER_FALLING "feather_falling" => (4, FEET),
    FIRE_ASPECT "fire_aspect" => (2, IGNITING),
    FIRE_PROTECTION "fire_protection" => (4, ARMOR),
    FLAME "flame" => (1, BOW),
    FORTUNE "fortune" => (3, DIGGING),
    FROST_WALKER "frost_walker" => (2, FEET),
    IMPALING "impaling" => (5, TRIDENT),
    INFINITY "infinity" => (1, BOW),
    KNOCKBACK "knockback" => (2, MELEE),
    LOOTING "looting" => (3, MELEE),
    LOYALTY "loyalty" => (3, TRIDENT),
    LUCK_OF_THE_SEA "luck_of_the_sea" => (3, ROD),
    LUNGE "lunge" => (3, Only(&["melee_spear"])),
    LURE "lure" => (3, ROD),
    MENDING "mending" => (1, DURABLE),
    MULTISHOT "multishot" => (1, CROSSBOW),
    PIERCING "piercing" => (4, CROSSBOW),
    POWER "power" => (5, BOW),
    PROJECTILE_PROTECTION "projectile_protection" => (4, ARMOR),
    PROTECTION "protection" => (4, ARMOR),
    PUNCH "punch" => (2, BOW),
    QUICK_CHARGE "quick_charge" => (3, CROSSBOW),
    RESPIRATION "respiration" => (3, HEAD),
    RIPTIDE "riptide" => (3, TRIDENT),
    SHARPNESS "sharpness" => (5, SHARP),
    SILK_TOUCH "silk_touch" => (1, CUTTING),
    SMITE "smite" => (5, DAMAGING),
    SOUL_SPEED "soul_speed" => (3, FEET),
    SWIFT_SNEAK "swift_sneak" => (3, Only(&["armor_legs"])),
    THORNS "thorns" => (3, ARMOR),
    UNBREAKING "unbreaking" => (3, DURABLE),
    VANISHING "vanishing" => (1, AllBut(&[])),
    WIND_BURST "wind_burst" => (3, MACE),
}

impl EnchantmentType {
    /// An item has at most one enchantment of each group.
    const RIVALS: &[&[Self]] = &[
        &[
            Self::PROTECTION,
            Self::BLAST_PROTECTION,
            Self::FIRE_PROTECTION,
            Self::PROJECTILE_PROTECTION,
        ],
        &[Self::SHARPNESS, Self::SMITE, Self::BANE_OF_ARTHROPODS, Self::BREACH, Self::DENSITY],
        &[Self::DEPTH_STRIDER, Self::FROST_WALKER],
        &[Self::FORTUNE, Self::SILK_TOUCH],
        &[Self::INFINITY, Self::MENDING],
        &[Self::MULTISHOT, Self::PIERCING],
        &[Self::RIPTIDE, Self::CHANNELING],
        &[Self::RIPTIDE, Self::LOYALTY],
    ];

    /// Finds one by the number that commands also take.
    pub(crate) fn by_number(number: usize) -> Option<Self> {
        const IN_ORDER: &str = "protection fire_protection feather_falling blast_protection \
            projectile_protection thorns respiration depth_strider aqua_affinity sharpness smite \
            bane_of_arthropods knockback fire_aspect looting efficiency silk_touch unbreaking \
            fortune power punch flame infinity luck_of_the_sea lure frost_walker mending binding \
            vanishing impaling riptide loyalty channeling multishot piercing quick_charge \
            soul_speed swift_sneak wind_burst density breach lunge";
        Self::vanilla(IN_ORDER.split(' ').nth(number)?)
    }

    /// Its highest level.
    pub fn max_level(self) -> u8 {
        self.facts().0
    }

    /// Whether the two cannot be on one item. No enchantment excludes itself.
    pub fn excludes(self, other: Self) -> bool {
        self != other
            && Self::RIVALS.iter().any(|group| group.contains(&self) && group.contains(&other))
    }

    pub(super) fn fits(self, slot: &str) -> bool {
        match self.facts().1 {
            Only(slots) => slot == "all" || slots.contains(&slot),
            AllBut(slots) => !slots.contains(&slot),
        }
    }
}
