//! `watchdogTerminate`, by which a pack can ask to be forgiven a trip.

use std::any::TypeId;
use std::rc::Rc;

use crate::api::binding::call::Phase;
use crate::api::binding::live_event::EventData;
use crate::api::binding::live_event::Live;
use crate::api::runtime::listeners::WATCHDOG_TERMINATE;
use crate::api::runtime::pack_runtime::PackRuntime;
use crate::host::{World, WorldMut};
use crate::pipeline::{Action, Commit, Field, GuardRequest, Pipeline, Resources, SlotValues, Step};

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

/// Raises `watchdogTerminate` in a pack that has tripped, and stops the pack unless that is cancelled.
#[cold]
pub(crate) fn raise_watchdog_terminate(
    script: &PackRuntime,
    world: &mut dyn WorldMut,
    pipeline: &mut Pipeline,
) {
    script.stop_unless_forgiven(|reason| {
        let is_cancelled = call_listeners(script, reason, world, &pipeline.resources);
        script.session.release_effects(&mut pipeline.ops(world));
        is_cancelled
    });
}

/// Says whether a listener cancelled the event.
fn call_listeners(
    script: &PackRuntime,
    reason: &'static str,
    world: &dyn World,
    resources: &Resources,
) -> bool {
    let (intent, data, mut cancelled) = (Terminate(reason), Rc::<EventData>::default(), false);
    let request =
        GuardRequest { action: TypeId::of::<Terminate>(), intent: &intent, world, resources };
    for listener in script.terminate_listeners() {
        let slots = &mut SlotValues::new(&[]);
        let mut access = Live::lend(&request, slots, &listener, &data, cancelled);
        _ = script.enter(Phase::Restricted(WATCHDOG_TERMINATE), |cx| {
            let event = cx.instance(listener.class, data.clone(), &[]);
            cx.reporting(&listener.callback, &mut access, || listener.call(cx, event?, None));
        });
        cancelled |= access.cancels();
    }
    data.snapshot.borrow_mut().extend([(REASON, reason.into()), ("cancel", cancelled.into())]);
    cancelled
}
