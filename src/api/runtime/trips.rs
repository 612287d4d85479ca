//! What becomes of a pack that has tripped the watchdog.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use super::pack_runtime::{PackRuntime, Stopped};
use crate::engine::Trip;
use crate::host::WorldMut;
use crate::limits::{MAX_FORGIVEN_TRIPS, MAX_PROMISE_JOBS};
use crate::pipeline::Pipeline;
use crate::{ErrorKind, Location};

const STOPPED: &str = "the pack is stopped";

#[derive(Default)]
pub(crate) struct Trips {
    /// Where the script was when it was interrupted.
    pub frames: RefCell<Vec<Location>>,
    /// The trip that is latched, until it is reported.
    unreported: Cell<Option<(ErrorKind, String)>>,
    /// How many more trips it could have been forgiven than it now can.
    appeals: Cell<u32>,
}

impl PackRuntime {
    /// While the pack is still on the stack, the latch stays shut, which unwinds the rest of it. It also
    /// stays shut until an [appeal](Self::appeal), which needs the world.
    #[cold]
    pub(crate) fn tripped(&self, trip: Trip, limit: Duration) -> Stopped {
        self.session.held.discard_from(self);
        // A trip is described where it is first seen, which is in the run that it is charged to.
        let Trips { unreported, .. } = &self.trips;
        unreported.set(unreported.take().or_else(|| self.describe(trip, limit)));
        if !self.is_running() && self.grounds_for_appeal().is_none() {
            self.stop_for_trip();
        }
        Stopped
    }

    fn describe(&self, trip: Trip, limit: Duration) -> Option<(ErrorKind, String)> {
        let (name, memory) = (self.pack.name(), self.session.settings.watchdog.memory >> 20);
        Some(match trip {
            Trip::Hang => {
                (ErrorKind::Hang, format!("{} ms hang detected in '{name}'", limit.as_millis()))
            }
            Trip::TickBudget => {
                let budget = self.session.settings.watchdog.tick_budget().as_millis();
                (ErrorKind::Hang, format!("'{name}' ran for more than {budget} ms in one tick"))
            }
            Trip::Memory => {
                (ErrorKind::Memory, format!("'{name}' went past its {memory} MB of memory"))
            }
            Trip::Stack => (ErrorKind::Stack, format!("stack overflow in '{name}'")),
            Trip::Promises => (
                ErrorKind::Limit,
                format!("'{name}' ran {MAX_PROMISE_JOBS} promise jobs in one tick"),
            ),
            Trip::Engine => {
                (ErrorKind::Engine, format!("the engine failed while running '{name}'"))
            }
            Trip::Panic => return None,
        })
    }

    fn grounds_for_appeal(&self) -> Option<&'static str> {
        let may_appeal = self.trips.appeals.get() < MAX_FORGIVEN_TRIPS
            && self.faults.load_fault.borrow().is_none()
            && !self.terminate_listeners().is_empty();
        self.watch.tripped()?.terminate_reason().filter(|_| may_appeal)
    }

    /// A panic stops no pack: it goes on unwinding from here.
    fn stop_for_trip(&self) {
        if let Some((kind, message)) = self.trips.unreported.take() {
            self.stop(self.trip_error(kind, &message, STOPPED));
        }
        self.watch.reset();
    }

    fn trip_error(&self, kind: ErrorKind, message: &str, outcome: &str) -> crate::Error {
        self.error_at(kind, format!("[Watchdog] {message}; {outcome}"), self.trips.frames.take())
    }

    /// Whether it has tripped, and is neither stopped nor forgiven yet. It cannot run meanwhile.
    pub fn awaits_appeal(&self) -> bool {
        self.watch.tripped().is_some() && !self.is_stopped()
    }

    /// Raises `watchdogTerminate`, and stops the pack unless that is cancelled.
    #[cold]
    pub fn raise_watchdog_terminate(&self, world: &mut dyn WorldMut, pipeline: &mut Pipeline) {
        let Some(reason) = self.grounds_for_appeal() else { return self.stop_for_trip() };
        let (trip, frames) = (self.trips.unreported.take(), self.trips.frames.take());
        self.renew_tick_budget();
        self.drop_rejections();
        self.watch.reset();
        // A trip of the listeners themselves is final.
        let appeals = self.trips.appeals.replace(MAX_FORGIVEN_TRIPS);
        let is_forgiven = self.cancels_termination(reason, world, &pipeline.resources);
        self.trips.appeals.set(appeals + 1);
        self.session.release_effects(&mut pipeline.ops(world));
        let Some((kind, message)) = trip else { return };
        self.trips.frames.replace(frames);
        if is_forgiven && !self.is_stopped() {
            let outcome = "the pack goes on, since it cancelled `watchdogTerminate`";
            self.report_fault(self.trip_error(kind, &message, outcome));
        } else {
            self.stop(self.trip_error(kind, &message, STOPPED));
        }
    }

    /// For a pack that is unloaded before its appeal.
    pub(crate) fn report_pending_trip(&self) {
        if let Some((kind, message)) = self.trips.unreported.take()
            && !std::thread::panicking()
        {
            self.report_fault(self.trip_error(kind, &message, STOPPED));
        }
    }
}
