//! Adds up the time that a pack runs for.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::pulse::Beat;
use super::script::Script;

/// A run shorter than this would be slowed by timing every one like it.
const SHORT: Duration = Duration::from_micros(10);
/// After a short guard, one in this many is timed. A prime, so that it keeps step with no pattern.
const SAMPLE: u32 = 61;

/// A pack's own say in reports that it is slow.
#[derive(Default)]
pub(crate) struct TimingWarnings {
    pub are_disabled: bool,
}

#[derive(Default)]
pub(super) struct Meter {
    /// Whether every run is timed.
    is_exact: bool,
    total: Cell<Duration>,
    /// The guards that will go untimed before the next sample.
    untimed: Cell<u32>,
    is_sampling: Cell<bool>,
    /// When the run that is being timed began.
    started: Cell<Option<Instant>>,
    /// The beat of the pack that this one is running inside.
    outer_beat: Cell<Option<Box<Beat>>>,
}

impl Meter {
    pub fn new(is_exact: bool) -> Self {
        Self { is_exact, ..Self::default() }
    }

    /// Counts a run, and says whether it is to be timed.
    #[inline]
    pub fn is_due(&self, is_guard: bool) -> bool {
        let fewer = self.untimed.get().checked_sub(1).filter(|_| is_guard);
        fewer.map(|fewer| self.untimed.set(fewer)).is_none()
    }

    /// A sample stands for the untimed guards before it too.
    fn add(&self, mut elapsed: Duration, is_guard: bool) {
        if is_guard && !self.is_exact {
            let is_short = elapsed < SHORT;
            self.untimed.set(if is_short { SAMPLE - 1 } else { 0 });
            if self.is_sampling.replace(is_short) {
                elapsed *= SAMPLE;
            }
        }
        self.total.set(self.total.get() + elapsed);
    }

    pub fn total(&self) -> Duration {
        self.total.get()
    }
}

impl Script {
    #[inline(never)]
    pub(super) fn start_timing(&self, limit: Duration) {
        let since = Instant::now();
        self.meter.started.set(Some(since));
        if let Some(pulse) = &self.session.settings.pulse {
            let beat = Box::new(Beat { pack: self.pack.name().clone(), limit, since });
            self.meter.outer_beat.set(pulse.current().replace(beat));
        }
    }

    #[inline(never)]
    pub(super) fn stop_timing(&self, is_guard: bool) {
        let now = Instant::now();
        if let Some(pulse) = &self.session.settings.pulse {
            // The time that this pack took is not held against the one that it ran inside.
            let mut outer = self.meter.outer_beat.take();
            outer.iter_mut().for_each(|outer| outer.since = now);
            *pulse.current() = outer;
        }
        self.meter.add(now - self.meter.started.take().unwrap_or(now), is_guard);
    }
}
