//! What holds for a whole world: game rules, difficulty, spawn and weather.

use super::{BlockPos, DimensionId, GameRule, RuleValue, World, script_enum};

script_enum! {
    /// How hard a world is.
    pub enum Difficulty as "Difficulty" {
        Peaceful = "Peaceful",
        Easy = "Easy",
        Normal = "Normal",
        Hard = "Hard",
    }
}

script_enum! {
    /// The weather in a dimension.
    pub enum Weather as "WeatherType" { Clear = "Clear", Rain = "Rain", Thunder = "Thunder" }
}

/// Reads a world's settings.
pub trait Settings {
    /// Where players without a spawn point appear. A height of 32,767 means on the ground.
    fn default_spawn(&self) -> BlockPos;

    /// The value of a game rule. For a rule that the host lacks, give [`GameRule::default_value`].
    fn game_rule(&self, rule: GameRule) -> RuleValue;

    /// The difficulty.
    fn difficulty(&self) -> Difficulty;

    /// The seed that the world was made from.
    fn seed(&self) -> i64;

    /// The weather in a dimension.
    fn weather(&self, dimension: DimensionId) -> Weather;

    /// Whether players have one life.
    fn is_hardcore(&self) -> bool {
        false
    }

    /// The server's `MemoryTier`, from 0 (`SuperLow`) to 4 (`SuperHigh`), which is the default.
    fn memory_tier(&self) -> u8 {
        4
    }

    /// Whether cheats are on.
    fn allows_cheats(&self) -> bool;
}

/// Writes a world's settings.
pub trait SettingsMut: Settings {
    /// Moves the default spawn.
    fn set_default_spawn(&mut self, pos: BlockPos);

    /// Stores a value of the rule's own type.
    fn set_game_rule(&mut self, rule: GameRule, value: RuleValue);

    /// Sets the difficulty.
    fn set_difficulty(&mut self, difficulty: Difficulty);

    /// Sets the weather for `duration` ticks.
    fn set_weather(&mut self, dimension: DimensionId, weather: Weather, duration: u32);

    /// Turns cheats on or off.
    fn set_allows_cheats(&mut self, allowed: bool);

    /// The dimensions whose rain has run its time. The bridge asks once a tick, and clears each
    /// through the pipeline.
    fn take_ended_weather(&mut self) -> Vec<DimensionId> {
        Vec::new()
    }
}

impl GameRule {
    /// Whether this rule is on in a world. One without [`Settings`] has the defaults.
    #[inline]
    pub fn is_on(self, world: &dyn World) -> bool {
        world.settings().map_or(self.default_value(), |settings| settings.game_rule(self))
            == RuleValue::Flag(true)
    }
}
