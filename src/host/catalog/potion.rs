//! Potion types.

use super::EffectType;
use super::handle::bare;
use super::listed::listed;
use crate::host::Effect;

listed! {
    /// What is in a potion bottle, such as `minecraft:long_swiftness`. Packs cannot add any.
    PotionType: Option<u32>,
    WATER "water" => None,
    MUNDANE "mundane" => None,
    LONG_MUNDANE "long_mundane" => None,
    THICK "thick" => None,
    AWKWARD "awkward" => None,
    NIGHTVISION "nightvision" => Some(3600),
    LONG_NIGHTVISION "long_nightvision" => Some(9600),
    INVISIBILITY "invisibility" => Some(3600),
    LONG_INVISIBILITY "long_invisibility" => Some(9600),
    LEAPING "leaping" => Some(3600),
    LONG_LEAPING "long_leaping" => Some(9600),
    STRONG_LEAPING "strong_leaping" => Some(1800),
    FIRE_RESISTANCE "fire_resistance" => Some(3600),
    LONG_FIRE_RESISTANCE "long_fire_resistance" => Some(9600),
    SWIFTNESS "swiftness" => Some(3600),
    LONG_SWIFTNESS "long_swiftness" => Some(9600),
    STRONG_SWIFTNESS "strong_swiftness" => Some(1800),
    SLOWNESS "slowness" => Some(1800),
    LONG_SLOWNESS "long_slowness" => Some(4800),
    WATER_BREATHING "water_breathing" => Some(3600),
    LONG_WATER_BREATHING "long_water_breathing" => Some(9600),
    HEALING "healing" => Some(1),
    STRONG_HEALING "strong_healing" => Some(1),
    HARMING "harming" => Some(1),
    STRONG_HARMING "strong_harming" => Some(1),
    POISON "poison" => Some(900),
    LONG_POISON "long_poison" => Some(2400),
    STRONG_POISON "strong_poison" => Some(440),
    REGENERATION "regeneration" => Some(900),
    LONG_REGENERATION "long_regeneration" => Some(2400),
    STRONG_REGENERATION "strong_regeneration" => Some(440),
    STRENGTH "strength" => Some(3600),
    LONG_STRENGTH "long_strength" => Some(9600),
    STRONG_STRENGTH "strong_strength" => Some(1800),
    WEAKNESS "weakness" => Some(1800),
    LONG_WEAKNESS "long_weakness" => Some(4800),
    WITHER "wither" => Some(800),
    TURTLE_MASTER "turtle_master" => Some(400),
    LONG_TURTLE_MASTER "long_turtle_master" => Some(800),
    STRONG_TURTLE_MASTER "strong_turtle_master" => Some(400),
    SLOW_FALLING "slow_falling" => Some(1800),
    LONG_SLOW_FALLING "long_slow_falling" => Some(4800),
    STRONG_SLOWNESS "strong_slowness" => Some(400),
    WIND_CHARGED "wind_charged" => Some(3600),
    WEAVING "weaving" => Some(3600),
    OOZING "oozing" => Some(3600),
    INFESTED "infested" => Some(3600),
}

impl PotionType {
    /// The effects that it gives.
    pub(crate) fn effects(self) -> impl Iterator<Item = Effect> {
        let name = bare(self.id());
        let strong = name.strip_prefix("strong_");
        let level = u8::from(strong.is_some());
        let only = |id, amplifier| [EffectType::vanilla(id).map(|kind| (kind, amplifier)), None];
        let effects = match strong.or(name.strip_prefix("long_")).unwrap_or(name) {
            "nightvision" => only("night_vision", 0),
            "leaping" => only("jump_boost", level),
            "swiftness" => only("speed", level),
            "slowness" => only("slowness", 3 * level),
            "healing" => only("instant_health", level),
            "harming" => only("instant_damage", level),
            "wither" => only("wither", 1),
            "turtle_master" => {
                [(EffectType::SLOWNESS, 3 + 2 * level), (EffectType::RESISTANCE, 2 + level)]
                    .map(Some)
            }
            same => only(same, level),
        };
        let duration = self.duration().unwrap_or(0);
        let effect =
            move |(kind, amplifier)| Effect { kind, amplifier, duration, show_particles: true };
        effects.into_iter().flatten().map(effect)
    }

    /// The ticks for which its effect lasts when drunk, if it has one.
    pub fn duration(self) -> Option<u32> {
        self.facts()
    }
}
