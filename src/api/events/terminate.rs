//! `watchdogTerminate`, by which a pack can ask to be forgiven a trip.

use std::any::TypeId;
use std::rc::Rc;

use super::channels::{Listener, Timing};
use super::live::Live;
use super::object::EventData;
use crate::api::binding::call::Phase;
use crate::api::runtime::pack_runtime::PackRuntime;
use crate::engine::Trip;
use crate::host::World;
use crate::pipeline::{Action, Commit, Field, GuardRequest, Resources, SlotValues, Step};

pub(crate) const WATCHDOG_TERMINATE: &str = "watchdogTerminate";
const REASON: &str = "terminateReason";

/// The end of a pack, for a `WatchdogTerminateReason`. No host performs it.
struct Terminate(&'static str);

impl Action for Terminate {
    const NAME: &'static str = WATCHDOG_TERMINATE;
    const FIELDS: &'static [Field<Self>] = &[Field::new(REASON, |this, _| this.0.into())];

    fn commit(&self, _: &mut Commit<'_, Self>) -> Step {
        Ok(())
    }
}

impl Trip {
    /// Its `WatchdogTerminateReason`, if it can be forgiven.
    pub(in crate::api) fn terminate_reason(self) -> Option<&'static str> {
        match self {
            Self::Hang | Self::TickBudget => Some("Hang"),
            Self::Stack => Some("StackOverflow"),
            _ => None,
        }
    }
}

impl PackRuntime {
    /// Only a pack's own listeners hear of its trips.
    pub(in crate::api) fn terminate_listeners(&self) -> Vec<Rc<Listener>> {
        let channel = self.session.channels.find(Timing::Before, WATCHDOG_TERMINATE);
        let all = channel.and_then(|channel| channel.listeners()).unwrap_or_default();
        all.iter().filter(|listener| listener.callback.is_of(self)).cloned().collect()
    }

    /// Raises the event, and says whether it was cancelled.
    pub(in crate::api) fn cancels_termination(
        &self,
        reason: &'static str,
        world: &dyn World,
        resources: &Resources,
    ) -> bool {
        let (intent, data, mut cancelled) = (Terminate(reason), Rc::<EventData>::default(), false);
        let request =
            GuardRequest { action: TypeId::of::<Terminate>(), intent: &intent, world, resources };
        for listener in self.terminate_listeners() {
            let slots = &mut SlotValues::new(&[]);
            let mut access = Live::lend(&request, slots, &listener, &data, cancelled);
            _ = self.enter(Phase::Restricted(WATCHDOG_TERMINATE), |cx| {
                let event = cx.instance(listener.class, data.clone(), &[]);
                cx.reporting(&listener.callback, &mut access, || listener.call(cx, event?, None));
            });
            cancelled |= access.cancels();
        }
        data.snapshot.borrow_mut().extend([(REASON, reason.into()), ("cancel", cancelled.into())]);
        cancelled
    }
}
