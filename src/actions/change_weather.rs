//! `weatherChange`.

use super::require;
use crate::host::{DimensionId, Event, Name, Weather, World};
use crate::pipeline::{Action, Commit, Compute, Field, NoEffect, Slot, SlotKind, SlotSpec, Step};

const NO_SETTINGS: NoEffect = NoEffect("the host has no `Settings`");

/// The weather is about to change. Asking for the weather that there is does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChangeWeather {
    /// Where.
    pub dimension: DimensionId,
    /// To what.
    pub weather: Weather,
    /// For how many ticks; `None` draws between 300 and 900 seconds.
    pub duration: Option<u32>,
}

impl ChangeWeather {
    /// The new weather.
    pub const NEW_WEATHER: Slot<Self, Weather> = Slot::named("newWeather");
    /// Its length in ticks.
    pub const DURATION: Slot<Self, f64> = Slot::named("duration");

    /// A spell of `weather` of random length.
    pub fn new(dimension: DimensionId, weather: Weather) -> Self {
        Self { dimension, weather, duration: None }
    }

    fn current(&self, world: &dyn World) -> Option<Weather> {
        Some(world.settings()?.weather(self.dimension))
    }

    /// The current weather, if `to` differs from it.
    fn leaving(&self, to: Weather, world: &dyn World) -> Result<Weather, NoEffect> {
        let from = self.current(world).ok_or(NO_SETTINGS)?;
        require(from != to, "the weather is already so").map(|()| from)
    }
}

impl Action for ChangeWeather {
    const NAME: &'static str = "weatherChange";
    const FIELDS: &'static [Field<Self>] =
        &[Field::new("previousWeather", |change, world| change.current(world).into())];
    const SLOTS: &'static [SlotSpec] = &[
        SlotSpec::new("newWeather", SlotKind::one_of::<Weather>()),
        SlotSpec::new("duration", SlotKind::Int).range(1.0, 1_000_000.0),
    ];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        self.leaving(self.weather, compute.world())?;
        let duration = self.duration.unwrap_or_else(|| 20 * (300 + compute.random().below(601)));
        compute.set(Self::NEW_WEATHER, self.weather);
        compute.set(Self::DURATION, duration.into());
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let (to, duration) = (commit.get(Self::NEW_WEATHER)?, commit.get(Self::DURATION)? as u32);
        let from = self.leaving(to, commit.world)?;
        let info = commit.world.dimension(self.dimension);
        let name = info.ok_or(NoEffect("there is no such dimension"))?.name;
        commit.ops().set_weather(self.dimension, to, duration).or(Err(NO_SETTINGS))?;
        let bare = name.strip_prefix("minecraft:").map_or_else(|| name.clone(), Name::new);
        let event = Event::new(Self::NAME).with("dimension", bare);
        commit.record(event.with("previousWeather", from).with("newWeather", to));
        Ok(())
    }
}
