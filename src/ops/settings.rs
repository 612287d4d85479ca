//! What holds for a whole world: game rules, difficulty, spawn, weather and its dimensions.

use super::{OpError, Ops};
use crate::host::*;
use crate::limits::MAX_FUNCTION_COMMANDS;

impl Ops<'_> {
    /// Sets a game rule to a value of its type, within the game's bounds.
    pub fn set_game_rule(&mut self, rule: GameRule, value: RuleValue) -> Result<(), MissingPart> {
        let old = self.world.settings_mut().needs("SettingsMut")?.game_rule(rule);
        let value = match (rule, value) {
            (GameRule::RandomTickSpeed, RuleValue::Number(..0)) => old,
            (GameRule::FunctionCommandLimit, RuleValue::Number(limit)) => {
                RuleValue::Number(limit.min(MAX_FUNCTION_COMMANDS))
            }
            _ => value,
        };
        if value != old {
            self.write(Change::GameRule { rule, value })?;
            self.log.record(Event::new("gameRuleChange").with("rule", rule).with("value", value));
        }
        Ok(())
    }

    pub fn set_difficulty(&mut self, difficulty: Difficulty) -> Result<(), MissingPart> {
        self.write(Change::Difficulty { difficulty })
    }

    pub fn set_allows_cheats(&mut self, allowed: bool) -> Result<(), MissingPart> {
        self.write(Change::Cheats { allowed })
    }

    pub fn set_default_spawn(&mut self, pos: BlockPos) -> Result<(), OpError> {
        self.require_inside_world(BlockAt { dimension: DimensionId::OVERWORLD, pos })?;
        Ok(self.write(Change::DefaultSpawn { pos })?)
    }

    pub fn set_weather(
        &mut self,
        dimension: DimensionId,
        weather: Weather,
        duration: u32,
    ) -> Result<(), MissingPart> {
        self.write(Change::Weather { dimension, weather, duration })
    }

    pub fn add_dimension(&mut self, dimension: DimensionInfo) {
        self.world.add_dimension(dimension.clone());
        self.log.record_write(|| Change::DimensionAdded { dimension });
    }
}
