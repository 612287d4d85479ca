//! What belongs to the whole world: settings, clocks and dynamic properties.

use std::borrow::Cow;
use std::collections::BTreeMap;

use beforehand::host::*;

use crate::server::Server;

impl Settings for Server {
    fn default_spawn(&self) -> BlockPos {
        self.level.spawn.unwrap_or(BlockPos::new(0, 32_767, 0))
    }

    fn game_rule(&self, rule: GameRule) -> RuleValue {
        self.level.rules.get(&rule).copied().unwrap_or(rule.default_value())
    }

    fn difficulty(&self) -> Difficulty {
        self.level.difficulty.unwrap_or(Difficulty::Normal)
    }

    fn seed(&self) -> i64 {
        0
    }

    fn weather(&self, dimension: DimensionId) -> Weather {
        self.level.weather.get(&dimension).map_or(Weather::Clear, |&(weather, _)| weather)
    }

    fn allows_cheats(&self) -> bool {
        !self.level.forbids_cheats
    }
}

impl SettingsMut for Server {
    fn set_default_spawn(&mut self, pos: BlockPos) {
        self.level.spawn = Some(pos);
    }

    fn set_game_rule(&mut self, rule: GameRule, value: RuleValue) {
        self.level.rules.insert(rule, value);
    }

    fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.level.difficulty = Some(difficulty);
    }

    fn set_weather(&mut self, dimension: DimensionId, weather: Weather, duration: u32) {
        self.level.weather.insert(dimension, (weather, duration));
    }

    fn set_allows_cheats(&mut self, allowed: bool) {
        self.level.forbids_cheats = !allowed;
    }

    fn take_ended_weather(&mut self) -> Vec<DimensionId> {
        let (mut ended, changes) = (Vec::new(), GameRule::DoWeatherCycle.is_on(self));
        for (&dimension, (weather, left)) in &mut self.level.weather {
            if changes && *weather != Weather::Clear && *left > 0 {
                *left -= 1;
                ended.extend((*left == 0).then_some(dimension));
            }
        }
        ended
    }
}

impl Clocks for Server {
    fn all(&self) -> Cow<'_, [Clock]> {
        Cow::Borrowed(&self.level.clocks)
    }
}

impl ClocksMut for Server {
    fn set_clock(&mut self, clock: Clock) {
        match self.level.clocks.iter_mut().find(|old| old.name == clock.name) {
            Some(old) => *old = clock,
            None => self.level.clocks.push(clock),
        }
    }
}

impl Server {
    fn stored(&self, owner: Owner, pack: &str) -> Option<&BTreeMap<String, Property>> {
        match owner {
            Owner::World => self.level.properties.get(pack),
            Owner::Entity(id) => self.actor(id)?.properties.get(pack),
        }
    }
}

impl Properties for Server {
    fn property(&self, owner: Owner, pack: &str, key: &str) -> Option<Property> {
        self.stored(owner, pack)?.get(key).cloned()
    }

    fn keys(&self, owner: Owner, pack: &str) -> Vec<Name> {
        self.stored(owner, pack).into_iter().flatten().map(|(key, _)| Name::new(key)).collect()
    }
}

impl PropertiesMut for Server {
    fn set_property(&mut self, owner: Owner, pack: &str, key: &str, value: Option<Property>) {
        let all = match owner {
            Owner::World => Some(&mut self.level.properties),
            Owner::Entity(id) => self.level.actors.get_mut(&id).map(|actor| &mut actor.properties),
        };
        let Some(stored) = all.map(|all| all.entry(pack.to_owned()).or_default()) else { return };
        stored.remove(key);
        stored.extend(value.map(|value| (key.to_owned(), value)));
    }
}
