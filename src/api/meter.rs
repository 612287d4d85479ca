//! Adds up the time that a pack runs for.

use std::cell::Cell;
use std::time::{Duration, Instant};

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
}

impl Meter {
    pub fn new(is_exact: bool) -> Self {
        Self { is_exact, ..Self::default() }
    }

    /// Begins a run, and gives its start if it is to be timed.
    #[inline]
    pub fn start(&self, is_guard: bool) -> Option<Instant> {
        if is_guard && let Some(fewer) = self.untimed.get().checked_sub(1) {
            self.untimed.set(fewer);
            return None;
        }
        Some(Instant::now())
    }

    /// A sample stands for the untimed guards before it too.
    #[inline(never)]
    pub fn stop(&self, started: Instant, is_guard: bool) {
        let mut elapsed = started.elapsed();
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
