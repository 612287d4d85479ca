//! What becomes of a pack that has tripped the watchdog.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use super::listeners::{Listener, Timing, WATCHDOG_TERMINATE};
use super::pack_runtime::{PackRuntime, Stopped};
use crate::engine::Trip;
use crate::limits::{MAX_FORGIVEN_TRIPS, MAX_PROMISE_JOBS};
use crate::{ErrorKind, Location};

const STOPPED: &str = "the pack is stopped";

#[derive(Default)]
pub(crate) struct Trips {
    /// Where the script was when it was interrupted.
    pub frames: RefCell<Vec<Location>>,
    /// The trip that is latched, until it is reported.
    unreported: Cell<Option<(ErrorKind, String)>>,
    /// How many times it has asked to be forgiven.
    forgiven: Cell<u32>,
}

impl PackRuntime {
    /// The trip stays latched while the pack is still on the stack, so that its outer calls end too. It
    /// also stays latched until `watchdogTerminate` is raised, which needs the world.
    #[cold]
    pub(crate) fn tripped(&self, trip: Trip, limit: Duration) -> Stopped {
        self.session.held.discard_from(self);
        // A trip is described where it is first seen, which is in the run that it is charged to.
        let Trips { unreported, .. } = &self.trips;
        unreported.set(unreported.take().or_else(|| self.describe(trip, limit)));
        if !self.is_running() && self.forgivable_reason().is_none() {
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

    /// The `WatchdogTerminateReason` of the trip, if the pack may ask to be forgiven for it.
    fn forgivable_reason(&self) -> Option<&'static str> {
        let may_ask = self.trips.forgiven.get() < MAX_FORGIVEN_TRIPS
            && self.faults.load_fault.borrow().is_none()
            && !self.terminate_listeners().is_empty();
        match self.watch.tripped().filter(|_| may_ask)? {
            Trip::Hang | Trip::TickBudget => Some("Hang"),
            Trip::Stack => Some("StackOverflow"),
            _ => None,
        }
    }

    /// Only a pack's own listeners are told of its trips.
    pub(in crate::api) fn terminate_listeners(&self) -> Vec<Rc<Listener>> {
        let channel = self.session.channels.find(Timing::Before, WATCHDOG_TERMINATE);
        let all = channel.and_then(|channel| channel.listeners()).unwrap_or_default();
        all.iter().filter(|listener| listener.callback.is_of(self)).cloned().collect()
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
    pub fn awaits_terminate_event(&self) -> bool {
        self.watch.tripped().is_some() && !self.is_stopped()
    }

    /// Decides what becomes of a pack that has tripped. `asks_to_go_on` is given the
    /// `WatchdogTerminateReason`, and may run the pack's scripts.
    pub(in crate::api) fn stop_unless_forgiven(
        &self,
        asks_to_go_on: impl FnOnce(&'static str) -> bool,
    ) {
        let Some(reason) = self.forgivable_reason() else { return self.stop_for_trip() };
        let (trip, frames) = (self.trips.unreported.take(), self.trips.frames.take());
        self.renew_tick_budget();
        self.drop_rejections();
        self.watch.reset();
        // If the listeners themselves trip, that must not be forgiven.
        let forgiven = self.trips.forgiven.replace(MAX_FORGIVEN_TRIPS);
        let is_forgiven = asks_to_go_on(reason);
        self.trips.forgiven.set(forgiven + 1);
        let Some((kind, message)) = trip else { return };
        self.trips.frames.replace(frames);
        if is_forgiven && !self.is_stopped() {
            let outcome = "the pack goes on, since it cancelled `watchdogTerminate`";
            self.report_fault(self.trip_error(kind, &message, outcome));
        } else {
            self.stop(self.trip_error(kind, &message, STOPPED));
        }
    }

    /// For a pack that is unloaded before `watchdogTerminate` could be raised.
    pub(super) fn report_pending_trip(&self) {
        if let Some((kind, message)) = self.trips.unreported.take()
            && !std::thread::panicking()
        {
            self.report_fault(self.trip_error(kind, &message, STOPPED));
        }
    }
}
