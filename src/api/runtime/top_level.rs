//! Notices a top-level `await` that never ends, after which the rest of the script has not run.

use super::pack_runtime::PackRuntime;
use crate::api::binding::call::Phase;
use crate::{ErrorKind, Report};

impl PackRuntime {
    /// Whether a top-level `await` still holds up the rest of the script.
    pub fn is_top_level_waiting(&self) -> bool {
        let evaluation = self.unfinished_top_level.take();
        let is_waiting = evaluation.as_ref().is_some_and(|evaluation| {
            let is_pending =
                |cx: crate::api::RealmContext<'_>| cx.realm.settled(evaluation.value).is_none();
            self.enter(Phase::Default, is_pending).unwrap_or(false)
        });
        self.unfinished_top_level.set(evaluation);
        is_waiting
    }

    /// For a pack that is about to be unloaded, or whose test has ended.
    pub fn report_unfinished_top_level(&self) {
        if !self.is_top_level_waiting() {
            return;
        }
        let fault = |kind, message| {
            self.error_at(kind, message, self.pack.top_level_await().into_iter().collect())
        };
        self.session.report(if self.may_run_again() {
            let message = "a top-level `await` was still waiting at the end, so the code after it has not run";
            Report::Warning(fault(ErrorKind::Unmodelled, message))
        } else {
            let message = "a top-level `await` never ends, so the code after it never runs";
            let hint = "the pack has no task or listener left that could settle the promise";
            Report::Error(fault(ErrorKind::Uncaught, message).with_hint(hint))
        });
        self.unfinished_top_level.take();
    }

    /// Whether the game could still call into the pack, which is the only way for a promise to settle.
    fn may_run_again(&self) -> bool {
        // The promise is one of the values that Rust keeps. Any other is a task, a listener, a form or the like.
        self.host_memory.callbacks.get() > 1 + self.host_memory.library_callbacks.get()
    }

    /// Notes that the library keeps a callback of its own in this realm, until the realm ends.
    #[cfg(feature = "cli")]
    pub fn note_library_callback(&self) {
        self.host_memory.library_callbacks.update(|count| count + 1);
    }
}
