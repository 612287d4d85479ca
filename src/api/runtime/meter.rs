//! Adds up the time that a pack runs for.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use super::heartbeat::Beat;
use super::pack_runtime::PackRuntime;
use super::session::Settings;
use crate::Pack;

/// A run shorter than this would be slowed by timing every one like it.
const SHORT: Duration = Duration::from_micros(10);
/// After a short guard, one in this many is timed. A prime, so that it keeps step with no pattern.
const SAMPLE: u32 = 61;

/// A pack's total time, as it was when the last tick and the last average ended.
#[derive(Default)]
pub(crate) struct Pace {
    pub after_tick: Duration,
    pub after_average: Duration,
    pub ticks: u32,
}

/// Which runs are timed.
#[derive(Clone, Copy, Default, PartialEq)]
enum Timed {
    All,
    /// Of short guards, only a sample.
    #[default]
    Most,
    /// The command needs no times, but its heartbeat must see every run.
    None,
}

#[derive(Default)]
pub(crate) struct Meter {
    pub pace: RefCell<Pace>,
    /// Set by `disableWatchdogTimingWarnings`.
    pub is_muted: Cell<bool>,
    timed: Timed,
    total: Cell<Duration>,
    /// The guards that will go untimed before the next sample.
    untimed: Cell<u32>,
    is_sampling: Cell<bool>,
    /// When the run that is being timed began.
    started: Cell<Option<Instant>>,
    /// The pack's number in the heartbeat.
    number: u32,
    /// The beat of the pack that this one is running inside.
    outer_beat: Cell<Beat>,
}

impl Meter {
    pub fn new(settings: &Settings, pack: &Pack) -> Self {
        let number = settings.heartbeat.as_ref().map(|heartbeat| heartbeat.number(pack.name()));
        let timed = match number {
            _ if settings.watchdog.reports_pace() => Timed::All,
            Some(_) => Timed::None,
            None => Timed::Most,
        };
        Self { timed, number: number.unwrap_or_default(), ..Self::default() }
    }

    /// Counts a run, and says whether it is to be timed.
    #[inline]
    pub fn is_due(&self, is_guard: bool) -> bool {
        let fewer = self.untimed.get().checked_sub(1).filter(|_| is_guard);
        fewer.map(|fewer| self.untimed.set(fewer)).is_none()
    }

    /// A timed guard also counts for the untimed ones before it.
    fn add(&self, mut elapsed: Duration, is_guard: bool) {
        if is_guard && self.timed == Timed::Most {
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

impl PackRuntime {
    #[inline(never)]
    pub(super) fn start_timing(&self, limit: Duration) {
        let meter = &self.meter;
        meter.started.set((meter.timed != Timed::None).then(Instant::now));
        if let Some(heartbeat) = &self.session.settings.heartbeat {
            meter.outer_beat.set(heartbeat.replace(Beat::new(meter.number, limit)));
        }
    }

    #[inline(never)]
    pub(super) fn stop_timing(&self, is_guard: bool) {
        if let Some(heartbeat) = &self.session.settings.heartbeat {
            // That moves the count on, so this pack's time is not held against the one that it ran inside.
            heartbeat.replace(self.meter.outer_beat.get());
        }
        if let Some(started) = self.meter.started.take() {
            self.meter.add(started.elapsed(), is_guard);
        }
    }
}
