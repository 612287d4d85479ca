//! The built-in world's game rules, weather and clocks.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::host::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Setup {
    pub seed: i64,
    /// In the order of [`GameRule::ALL`].
    rules: Vec<RuleValue>,
    difficulty: Difficulty,
    default_spawn: BlockPos,
    allows_cheats: bool,
    /// Where it is not clear: the weather, and the ticks that are left of it.
    weather: BTreeMap<DimensionId, (Weather, u32)>,
    clocks: Vec<Clock>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seed: 0,
            rules: GameRule::ALL.iter().map(|rule| rule.default_value()).collect(),
            difficulty: Difficulty::Normal,
            default_spawn: BlockPos::new(0, 32_767, 0),
            allows_cheats: true,
            weather: BTreeMap::new(),
            clocks: vec![Clock::overworld()],
        }
    }
}

impl Settings for Setup {
    fn default_spawn(&self) -> BlockPos {
        self.default_spawn
    }

    #[inline]
    fn game_rule(&self, rule: GameRule) -> RuleValue {
        self.rules[rule as usize]
    }

    fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    fn seed(&self) -> i64 {
        self.seed
    }

    fn weather(&self, dimension: DimensionId) -> Weather {
        self.weather.get(&dimension).map_or(Weather::Clear, |&(weather, _)| weather)
    }

    fn allows_cheats(&self) -> bool {
        self.allows_cheats
    }
}

impl SettingsMut for Setup {
    fn set_default_spawn(&mut self, pos: BlockPos) {
        self.default_spawn = pos;
    }

    fn set_game_rule(&mut self, rule: GameRule, value: RuleValue) {
        self.rules[rule as usize] = value;
    }

    fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty;
    }

    fn set_weather(&mut self, dimension: DimensionId, weather: Weather, duration: u32) {
        match weather {
            Weather::Clear => self.weather.remove(&dimension),
            _ => self.weather.insert(dimension, (weather, duration)),
        };
    }

    fn set_allows_cheats(&mut self, allowed: bool) {
        self.allows_cheats = allowed;
    }

    /// Rain whose end is vetoed has no time left to run out, and so lasts.
    fn take_ended_weather(&mut self) -> Vec<DimensionId> {
        if self.game_rule(GameRule::DoWeatherCycle) == RuleValue::Flag(false) {
            return Vec::new();
        }
        let timed = self.weather.iter_mut().filter(|(_, (_, left))| *left > 0);
        timed
            .filter_map(|(&dimension, (_, left))| {
                *left -= 1;
                (*left == 0).then_some(dimension)
            })
            .collect()
    }
}

impl Clocks for Setup {
    fn all(&self) -> Cow<'_, [Clock]> {
        Cow::Borrowed(&self.clocks)
    }
}

impl ClocksMut for Setup {
    fn set_clock(&mut self, clock: Clock) {
        match self.clocks.iter_mut().find(|old| old.name == clock.name) {
            Some(old) => *old = clock,
            None => self.clocks.push(clock),
        }
    }

    fn set_time(&mut self, name: &str, time: i32) {
        self.clocks.iter_mut().filter(|clock| clock.name == name).for_each(|it| it.time = time);
    }
}
