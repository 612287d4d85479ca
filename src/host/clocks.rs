//! World clocks. The time of day is one of them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Name;

pub(crate) const TICKS_PER_SECOND: u32 = 20;

/// A count of ticks that can be paused and set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clock {
    /// Its namespaced name.
    pub name: Name,
    /// Its time, in ticks. Only the overworld's can be below 0.
    pub time: i32,
    /// Whether it stands still.
    pub is_paused: bool,
    /// Its named times.
    pub markers: Vec<TimeMarker>,
}

/// A named time on a [`Clock`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeMarker {
    /// Its namespaced name.
    pub name: Name,
    /// When it first occurs.
    pub time: i32,
    /// How often it recurs; never, if this is `None` or 0.
    pub period: Option<i32>,
}

impl Clock {
    /// The name of the clock whose time is the world's.
    pub const OVERWORLD: &'static str = "minecraft:overworld";
    /// The ticks in a day.
    pub const DAY: i32 = 24_000;

    /// A running clock at 0, with no markers.
    pub fn new(name: impl Into<Name>) -> Self {
        Self { name: name.into(), time: 0, is_paused: false, markers: Vec::new() }
    }

    /// The [`OVERWORLD`](Self::OVERWORLD) clock of a new world.
    pub fn overworld() -> Self {
        let markers = [
            ("minecraft:day", 1_000),
            ("minecraft:noon", 6_000),
            ("minecraft:sunset", 12_000),
            ("minecraft:night", 13_000),
            ("minecraft:midnight", 18_000),
            ("minecraft:sunrise", 23_000),
        ];
        let marker =
            |(name, time)| TimeMarker { name: Name::fixed(name), time, period: Some(Self::DAY) };
        Self { markers: markers.map(marker).into(), ..Self::new(Self::OVERWORLD) }
    }

    /// The marker of this name.
    pub fn marker(&self, name: &str) -> Option<&TimeMarker> {
        self.markers.iter().find(|marker| marker.name == name)
    }
}

impl TimeMarker {
    /// Its latest occurrence at or before `time`.
    pub(crate) fn latest(&self, time: i32) -> Option<i32> {
        let since = (time >= self.time).then(|| time.saturating_sub(self.time))?;
        Some(
            self.period
                .filter(|&period| period > 0)
                .map_or(self.time, |period| time - since % period),
        )
    }

    /// Its first occurrence after `time`, or its very first if there is no other.
    pub(crate) fn next(&self, time: i32) -> i32 {
        let next = self.latest(time).and_then(|latest| latest.checked_add(self.period?));
        next.unwrap_or(self.time)
    }
}

/// Reads world clocks.
pub trait Clocks {
    /// Every clock, [`Clock::OVERWORLD`] among them.
    fn all(&self) -> Cow<'_, [Clock]>;

    /// The clock of this name.
    fn clock(&self, name: &str) -> Option<Cow<'_, Clock>> {
        match self.all() {
            Cow::Borrowed(all) => all.iter().find(|clock| clock.name == name).map(Cow::Borrowed),
            Cow::Owned(all) => all.into_iter().find(|clock| clock.name == name).map(Cow::Owned),
        }
    }
}

/// Writes world clocks. The bridge advances each running clock as a tick begins.
pub trait ClocksMut: Clocks {
    /// Stores a clock, in place of any with its name.
    fn set_clock(&mut self, clock: Clock);

    /// Sets the time of a clock that exists. Every tick does this, so override it to save a copy.
    fn set_time(&mut self, name: &str, time: i32) {
        if let Some(clock) = self.clock(name).map(Cow::into_owned) {
            self.set_clock(Clock { time, ..clock });
        }
    }
}
