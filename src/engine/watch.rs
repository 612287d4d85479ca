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
    /// Its runs together have used up the time for one tick.
    TickBudget,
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

/// The clock readings of one run.
#[derive(Clone, Copy)]
struct Polls {
    first: Instant,
    /// The time up to here has been taken from a budget.
    last: Instant,
}

/// Times the innermost script that is running, for all the realms of one bridge.
///
/// Reading the clock costs as much as a short listener, so a run is timed from its first poll,
/// which a short one never reaches.
pub(crate) struct Stopwatch {
    /// How often it has been polled, which measures long runs alike on every machine.
    pub poll_count: Cell<u64>,
    polls: Cell<Option<Polls>>,
    limit: Cell<Duration>,
    /// The lowest stack address that scripts may use, or 0 while none is running.
    stack_floor: Cell<usize>,
    stack_size: usize,
    /// The runs that the innermost is inside, outermost first.
    suspended: RefCell<Vec<Suspended>>,
}

struct Suspended {
    polls: Option<Polls>,
    limit: Duration,
    /// What the inner run's watch had left, which matters where that is the outer run's too.
    calls: u32,
}

impl Stopwatch {
    pub fn new(stack_size: usize) -> Self {
        Self {
            polls: Cell::new(None),
            poll_count: Cell::new(0),
            limit: Cell::new(Duration::MAX),
            stack_floor: Cell::new(0),
            stack_size,
            suspended: RefCell::default(),
        }
    }
}

/// Holds one realm's trip, if it has one, and counts down to the next reading of the clock.
pub(crate) struct Watch {
    stopwatch: Rc<Stopwatch>,
    trip: Cell<Option<Trip>>,
    /// The native calls that are left before the next poll. A trip leaves none.
    calls: Cell<u32>,
    /// The time that its runs may still take in this tick.
    budget: Cell<Duration>,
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
        Self {
            stopwatch,
            trip: Cell::new(None),
            calls: Cell::new(0),
            budget: Cell::new(Duration::MAX),
            panic: Cell::new(None),
        }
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
        stopwatch.polls.set(None);
        stopwatch.limit.set(limit);
        self.allow_calls(CALLS_PER_POLL);
        Run { watch: self, is_nested }
    }

    #[inline(never)]
    fn suspend_outer_run(&self) {
        let Stopwatch { polls, limit, suspended, .. } = &*self.stopwatch;
        let (polls, limit, calls) = (polls.get(), limit.get(), self.calls.get());
        suspended.borrow_mut().push(Suspended { polls, limit, calls });
    }

    #[inline(never)]
    fn resume_outer_run(&self) {
        let stopwatch = &*self.stopwatch;
        let Some(outer) = stopwatch.suspended.borrow_mut().pop() else { return };
        let inner = stopwatch.polls.replace(outer.polls);
        if let (Some(Polls { first, last }), Some(inner)) = (outer.polls, inner) {
            // Time is taken from one budget only. And if the inner run tripped, its time does not
            // count towards the hang limit of the run that called it.
            let (charged, excused) = match self.tripped() {
                Some(_) => (inner.first.elapsed(), inner.first.elapsed()),
                None => (inner.last - inner.first, Duration::ZERO),
            };
            stopwatch.polls.set(Some(Polls { first: first + excused, last: last + charged }));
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

    /// Clears the trip. If it held a panic, that goes on unwinding from here.
    pub fn reset(&self) {
        self.trip.set(None);
        if let Some(payload) = self.panic.take() {
            panic::resume_unwind(payload);
        }
    }

    /// Reads the clock, and says whether the script must stop.
    #[inline(never)]
    pub fn poll(&self) -> bool {
        self.stopwatch.poll_count.update(|count| count + 1);
        // Between runs, such as while a realm is made, there is nothing to time.
        if self.stopwatch.stack_floor.get() != 0 {
            match self.read_clock() {
                Some(elapsed) if elapsed > self.stopwatch.limit.get() => self.trip(Trip::Hang),
                Some(_) => {}
                None => self.check_budget(),
            }
        }
        self.tripped().is_some()
    }

    /// Ends the timing of a run that was polled as it began.
    #[inline(never)]
    pub fn finish(&self) {
        self.read_clock();
        self.check_budget();
    }

    /// Sets how long the runs from now on may take together.
    pub fn set_budget(&self, budget: Duration) {
        self.budget.set(budget);
    }

    /// The budget is not checked in the middle of a run, so that an endless one is reported as a hang.
    fn check_budget(&self) {
        if self.budget.get().is_zero() {
            self.trip(Trip::TickBudget);
        }
    }

    /// Takes the time since the last poll from the budget. Gives the time since the run's first poll,
    /// unless this is the first.
    fn read_clock(&self) -> Option<Duration> {
        let now = Instant::now();
        let earlier = self.stopwatch.polls.get();
        let first = earlier.map_or(now, |polls| polls.first);
        self.stopwatch.polls.set(Some(Polls { first, last: now }));
        let spent = now - earlier?.last;
        self.budget.update(|left| left.saturating_sub(spent));
        Some(now - first)
    }

    /// Runs Rust code for an engine, which a panic must not unwind through. Gives `None` if the
    /// script must stop, in which case `body` may not have run.
    #[inline]
    pub(super) fn native<R>(&self, body: impl FnOnce() -> R) -> Option<R> {
        match self.calls.get().checked_sub(1) {
            Some(left) => self.calls.set(left),
            None if self.must_stop() => return None,
            None => {}
        }
        let result = panic::catch_unwind(AssertUnwindSafe(body))
            .map_err(|payload| self.keep_panic(payload))
            .ok();
        result.filter(|_| self.tripped().is_none())
    }

    #[cold]
    fn must_stop(&self) -> bool {
        self.allow_calls(CALLS_PER_POLL);
        self.poll()
    }

    #[cold]
    fn keep_panic(&self, panic: Box<dyn Any + Send>) {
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
