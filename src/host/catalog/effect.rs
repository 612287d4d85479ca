//! Status effect types.

use super::listed::listed;

// The names are the game's own, the space before `Breath` included.
listed! {
    /// A kind of status effect, such as `minecraft:speed`. Packs cannot add any.
    EffectType: &'static str,
    ABSORPTION "absorption" => "Absorption",
    BAD_OMEN "bad_omen" => "Bad Omen",
    BLINDNESS "blindness" => "Blindness",
    BREATH_OF_THE_NAUTILUS "breath_of_the_nautilus" => " Breath of the Nautilus",
    CONDUIT_POWER "conduit_power" => "Conduit Power",
    DARKNESS "darkness" => "Darkness",
    FATAL_POISON "fatal_poison" => "Poison",
    FIRE_RESISTANCE "fire_resistance" => "Fire Resistance",
    HASTE "haste" => "Haste",
    HEALTH_BOOST "health_boost" => "Health Boost",
    HUNGER "hunger" => "Hunger",
    INFESTED "infested" => "Infested",
    INSTANT_DAMAGE "instant_damage" => "Instant Damage",
    INSTANT_HEALTH "instant_health" => "Instant Health",
    INVISIBILITY "invisibility" => "Invisibility",
    JUMP_BOOST "jump_boost" => "Jump Boost",
    LEVITATION "levitation" => "Levitation",
    MINING_FATIGUE "mining_fatigue" => "Mining Fatigue",
    NAUSEA "nausea" => "Nausea",
    NIGHT_VISION "night_vision" => "Night Vision",
    OOZING "oozing" => "Oozing",
    POISON "poison" => "Poison",
    RAID_OMEN "raid_omen" => "Raid Omen",
    REGENERATION "regeneration" => "Regeneration",
    RESISTANCE "resistance" => "Resistance",
    SATURATION "saturation" => "Saturation",
    SLOW_FALLING "slow_falling" => "Slow Falling",
    SLOWNESS "slowness" => "Slowness",
    SPEED "speed" => "Speed",
    STRENGTH "strength" => "Strength",
    TRIAL_OMEN "trial_omen" => "Trial Omen",
    VILLAGE_HERO "village_hero" => "Hero of the Village",
    WATER_BREATHING "water_breathing" => "Water Breathing",
    WEAKNESS "weakness" => "Weakness",
    WEAVING "weaving" => "Weaving",
    WIND_CHARGED "wind_charged" => "Wind Charged",
    WITHER "wither" => "Wither",
}

impl EffectType {
    /// Its English name, which the `effectAdd` before-event reports in place of the id.
    pub fn display_name(self) -> &'static str {
        self.facts()
    }

    /// Whether it acts at once and not over its duration.
    pub fn is_instant(self) -> bool {
        matches!(self, Self::INSTANT_DAMAGE | Self::INSTANT_HEALTH | Self::SATURATION)
    }
}
