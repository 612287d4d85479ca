//! Limit trips, latched in Rust where no script can catch them.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::{Key, Realm, Sort, Value, View};

/// Native calls between two readings of the clock.
const CALLS_PER_POLL: u32 = 32;

/// Why a script must stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trip {
    Hang,
    #[allow(dead_code, reason = "not every adapter needs it")]
    Memory,
    Stack,
    /// It has run too many promise jobs in one tick.
    Promises,
    /// The engine has failed, and cannot go on.
    #[allow(dead_code, reason = "not every adapter needs it")]
    Engine,
    /// Rust code that the script called has panicked.
    Panic,
}

/// Times the innermost script that is running, for all the realms of one bridge.
///
/// Reading the clock costs as much as a short listener, so a run is timed from its first poll,
/// which a short one never reaches.
pub(crate) struct Stopwatch {
    started: Cell<Option<Instant>>,
    limit: Cell<Duration>,
    /// The lowest stack address that scripts may use, or 0 while none is running.
    stack_floor: Cell<usize>,
    stack_size: usize,
}

impl Stopwatch {
    pub fn new(stack_size: usize) -> Self {
        Self {
            started: Cell::new(None),
            limit: Cell::new(Duration::MAX),
            stack_floor: Cell::new(0),
            stack_size,
        }
    }
}

/// One realm's latch.
pub(crate) struct Watch {
    stopwatch: Rc<Stopwatch>,
    trip: Cell<Option<Trip>>,
    /// The native calls that are left before the next poll. A trip leaves none.
    calls: Cell<u32>,
    panic: Cell<Option<Box<dyn Any + Send>>>,
}

/// One timed run. Dropping it resumes the timing of the run around it.
pub(crate) struct Run<'a> {
    watch: &'a Watch,
    started: Option<Instant>,
    limit: Duration,
    calls: u32,
    stack_floor: usize,
}

impl Drop for Run<'_> {
    #[inline]
    fn drop(&mut self) {
        let stopwatch = &*self.watch.stopwatch;
        let inner = stopwatch.started.replace(self.started);
        if let (Some(outer), Some(inner), Some(_)) = (self.started, inner, self.watch.tripped()) {
            // The pack that tripped is charged for this time, not the one that called it.
            stopwatch.started.set(Some(outer + inner.elapsed()));
        }
        stopwatch.limit.set(self.limit);
        self.watch.calls.set(if self.watch.tripped().is_none() { self.calls } else { 0 });
        stopwatch.stack_floor.set(self.stack_floor);
    }
}

impl Watch {
    pub fn new(stopwatch: Rc<Stopwatch>) -> Self {
        Self { stopwatch, trip: Cell::new(None), calls: Cell::new(0), panic: Cell::new(None) }
    }

    /// Starts a run that may take `limit`.
    #[inline]
    pub fn start(&self, limit: Duration) -> Run<'_> {
        let stopwatch = &*self.stopwatch;
        let stack_floor = stopwatch.stack_floor.get();
        if stack_floor == 0 {
            stopwatch.stack_floor.set(stack_address().saturating_sub(stopwatch.stack_size).max(1));
        }
        Run {
            watch: self,
            started: stopwatch.started.take(),
            limit: stopwatch.limit.replace(limit),
            calls: self.calls.replace(if self.tripped().is_none() { CALLS_PER_POLL } else { 0 }),
            stack_floor,
        }
    }

    #[inline]
    pub fn tripped(&self) -> Option<Trip> {
        self.trip.get()
    }

    /// Latches `trip`, unless an earlier one stands.
    pub fn trip(&self, trip: Trip) {
        self.trip.set(self.tripped().or(Some(trip)));
        self.calls.set(0);
    }

    /// Opens the latch again. If it held a panic, that goes on unwinding from here.
    pub fn reset(&self) {
        self.trip.set(None);
        if let Some(payload) = self.panic.take() {
            panic::resume_unwind(payload);
        }
    }

    /// Reads the clock, and says whether the script must stop.
    #[inline(never)]
    pub fn poll(&self) -> bool {
        let stopwatch = &*self.stopwatch;
        let now = Instant::now();
        match stopwatch.started.get() {
            None => stopwatch.started.set(Some(now)),
            Some(started) if now.duration_since(started) > stopwatch.limit.get() => {
                self.trip(Trip::Hang)
            }
            Some(_) => {}
        }
        self.tripped().is_some()
    }

    /// Runs Rust code for an engine, which a panic must not unwind through. Gives `None` if the
    /// script must stop, in which case `body` may not have run.
    #[inline(always)]
    pub(super) fn native<R>(&self, body: impl FnOnce() -> R) -> Option<R> {
        match self.calls.get().checked_sub(1) {
            Some(left) => self.calls.set(left),
            None if self.must_stop() => return None,
            None => {}
        }
        let result =
            panic::catch_unwind(AssertUnwindSafe(body)).map_err(|payload| self.hold(payload)).ok();
        result.filter(|_| self.tripped().is_none())
    }

    #[cold]
    fn must_stop(&self) -> bool {
        let must_stop = self.poll();
        self.calls.set(if must_stop { 0 } else { CALLS_PER_POLL });
        must_stop
    }

    #[cold]
    fn hold(&self, panic: Box<dyn Any + Send>) {
        self.panic.set(Some(panic));
        self.trip.set(Some(Trip::Panic));
        self.calls.set(0);
    }

    /// Trips on a stack overflow, which QuickJS and V8 report as an ordinary `RangeError`.
    #[cold]
    #[allow(dead_code, reason = "not every adapter needs it")]
    pub(super) fn latch_overflow(&self, realm: &dyn Realm, error: Value) {
        let is_overflow = |text: &str| text == "Maximum call stack size exceeded";
        if let View::Object(handle) = error.view()
            && realm.sort(handle) == Sort::Error
            && let Ok(View::String(message)) =
                realm.get(error, Key::Fixed("message")).map(Value::view)
            && matches!(realm.with_text(message, is_overflow), Ok(true))
        {
            self.trip(Trip::Stack);
        }
    }

    /// How long the innermost run may take.
    #[inline]
    #[allow(dead_code, reason = "not every adapter needs it")]
    pub(super) fn hang_limit(&self) -> Duration {
        self.stopwatch.limit.get()
    }

    /// The lowest stack address that scripts may use. All nested realms share one allowance.
    #[inline]
    #[allow(dead_code, reason = "not every adapter needs it")]
    pub(super) fn stack_floor(&self) -> usize {
        self.stopwatch.stack_floor.get()
    }
}

/// Roughly where the stack pointer is.
#[inline]
pub(super) fn stack_address() -> usize {
    let marker = 0u8;
    (&raw const marker).addr()
}
