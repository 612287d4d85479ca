//! Limit trips, latched in Rust where no script can catch them.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::stack::lowest_script_address;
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
    /// The runs that the innermost is inside, outermost first.
    suspended: RefCell<Vec<Suspended>>,
}

struct Suspended {
    started: Option<Instant>,
    limit: Duration,
    /// What the inner run's watch had left, which matters where that is the outer run's too.
    calls: u32,
}

impl Stopwatch {
    pub fn new(stack_size: usize) -> Self {
        Self {
            started: Cell::new(None),
            limit: Cell::new(Duration::MAX),
            stack_floor: Cell::new(0),
            stack_size,
            suspended: RefCell::default(),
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
    is_nested: bool,
}

impl Drop for Run<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.is_nested {
            self.watch.resume_outer_run();
        } else {
            self.watch.stopwatch.stack_floor.set(0);
        }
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
        let is_nested = stopwatch.stack_floor.get() != 0;
        if is_nested {
            self.suspend_outer_run();
        } else {
            stopwatch.stack_floor.set(lowest_script_address(stopwatch.stack_size));
        }
        stopwatch.started.set(None);
        stopwatch.limit.set(limit);
        self.allow_calls(CALLS_PER_POLL);
        Run { watch: self, is_nested }
    }

    #[inline(never)]
    fn suspend_outer_run(&self) {
        let Stopwatch { started, limit, suspended, .. } = &*self.stopwatch;
        let (started, limit, calls) = (started.get(), limit.get(), self.calls.get());
        suspended.borrow_mut().push(Suspended { started, limit, calls });
    }

    #[inline(never)]
    fn resume_outer_run(&self) {
        let stopwatch = &*self.stopwatch;
        let Some(outer) = stopwatch.suspended.borrow_mut().pop() else { return };
        let inner = stopwatch.started.replace(outer.started);
        if let (Some(outer), Some(inner), Some(_)) = (outer.started, inner, self.tripped()) {
            // The pack that tripped is charged for this time, not the one that called it.
            stopwatch.started.set(Some(outer + inner.elapsed()));
        }
        stopwatch.limit.set(outer.limit);
        self.allow_calls(outer.calls);
    }

    #[inline]
    fn allow_calls(&self, calls: u32) {
        self.calls.set(if self.tripped().is_none() { calls } else { 0 });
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
            // Between runs, such as while a realm is made, there is nothing to time.
            _ if stopwatch.stack_floor.get() == 0 => {}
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
        self.allow_calls(CALLS_PER_POLL);
        self.poll()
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
