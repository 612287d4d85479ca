//! `worldClockOnRestart`.

use crate::host::{Datum, Name};
use crate::pipeline::{Action, Commit, Compute, Field, NoEffect, Slot, SlotKind, SlotSpec, Step};

const NO_CLOCK: NoEffect = NoEffect("there is no such clock");

/// A clock that has reached the highest time is about to start again. A veto holds it there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RestartClock {
    /// The clock's name.
    pub clock: Name,
}

impl RestartClock {
    /// The time to start from, 0 unless a guard changes it.
    pub const NEW_TIME: Slot<Self, f64> = Slot::named("newTime");

    /// The restart of the clock of this name.
    pub fn new(clock: impl Into<Name>) -> Self {
        Self { clock: clock.into() }
    }
}

impl Action for RestartClock {
    const NAME: &'static str = "worldClockOnRestart";
    const FIELDS: &'static [Field<Self>] =
        &[Field::new("clock", |restart, _| Datum::Clock(restart.clock.clone()))];
    const SLOTS: &'static [SlotSpec] =
        &[SlotSpec::new("newTime", SlotKind::Int).range(0.0, f64::MAX)];

    fn propose(&self, compute: &mut Compute<'_, Self>) -> Step {
        compute.world().clocks().and_then(|clocks| clocks.clock(&self.clock)).ok_or(NO_CLOCK)?;
        compute.set(Self::NEW_TIME, 0.0);
        Ok(())
    }

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        let time = commit.get(Self::NEW_TIME)? as i32;
        commit.ops().set_time(&self.clock, time).or(Err(NO_CLOCK))
    }
}
