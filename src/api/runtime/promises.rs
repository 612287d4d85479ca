//! Finds the packs that have promises to settle, and settles them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::faults;
use super::host_memory;
use super::pack_runtime::{Callback, PackRuntime};
use super::session::Session;
use crate::api::binding::call::{Access, Phase};
use crate::api::binding::context::RealmContext;
use crate::engine::{Completion, Thrown, View};
use crate::host::Name;

/// The ticking areas that a pack has been promised, and that have not loaded yet.
#[derive(Default)]
pub(crate) struct AwaitedAreas {
    /// The function that resolves the promise of each area.
    pub resolvers: BTreeMap<Name, Callback>,
    /// Whether a task is queued to look at them again.
    pub is_polling: bool,
}

impl Session {
    /// The first pack that has promises to settle or a trip to be told of. Only those that have run since
    /// they were last asked can, so a task costs no more among many packs. The promises of 1.x have a turn
    /// of their own.
    pub fn next_unsettled(&self) -> Option<Rc<PackRuntime>> {
        let mut first: Option<Rc<PackRuntime>> = None;
        self.may_have_jobs.borrow_mut().retain(|script| {
            let Some(script) = script.upgrade() else { return false };
            let is_unsettled =
                (script.has_pending() && !script.is_v1()) || script.awaits_terminate_event();
            script.may_have_jobs.set(is_unsettled);
            if is_unsettled && first.as_ref().is_none_or(|first| script.order < first.order) {
                first = Some(script);
            }
            is_unsettled
        });
        first
    }

    pub fn packs_that_may_have_jobs(&self) -> usize {
        self.may_have_jobs.borrow().len()
    }
}

impl PackRuntime {
    /// Notes that it has run, and so may have promises.
    #[inline(never)]
    pub(super) fn note_run(&self) {
        self.may_have_jobs.set(true);
        self.session.may_have_jobs.borrow_mut().push(Rc::downgrade(&self.handle()));
    }

    /// Runs its promise jobs with default privilege, and reports the rejections that nothing handled.
    pub fn settle_promises(&self, access: &mut Access<'_>) {
        _ = self.enter(Phase::Default, |cx| {
            self.session.loan.lend(access, || {
                run_jobs(cx);
                report_rejections(cx);
            });
        });
    }
}

/// Runs promise jobs until there are none.
pub(crate) fn run_jobs(cx: RealmContext<'_>) {
    run_jobs_until(cx, || false);
}

pub(super) fn run_jobs_until(cx: RealmContext<'_>, is_done: impl Fn() -> bool) {
    let step = || -> Completion<bool> {
        Ok(!is_done() && cx.script.watch.tripped().is_none() && cx.realm.run_jobs()?)
    };
    while step().map_err(|Thrown(error)| faults::report_uncaught(cx, error)) != Ok(false) {
        host_memory::charge_promise_job(cx);
    }
}

/// Reports each rejected promise that still has no handler.
pub(super) fn report_rejections(cx: RealmContext<'_>) {
    let mut last = None;
    while let Some(reason) = cx.realm.take_rejection() {
        // A module that throws rejects one promise for each module that was waiting on it.
        if !last.replace(reason).is_some_and(|last| {
            matches!(last.view(), View::Object(_)) && cx.realm.same(last, reason)
        }) {
            faults::report_uncaught(cx, reason);
        }
    }
}
