//! Notices a top-level `await` that never ends, after which the rest of the script has not run.

use super::pack_runtime::PackRuntime;
use crate::api::binding::call::Phase;
use crate::{ErrorKind, Report};

impl PackRuntime {
    /// For a pack that is about to be unloaded.
    pub fn report_unfinished_top_level(&self) {
        let Some(evaluation) = self.unfinished_top_level.take() else { return };
        let is_waiting =
            self.enter(Phase::Default, |cx| cx.realm.settled(evaluation.value).is_none());
        if !is_waiting.unwrap_or(false) {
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
    }

    /// Whether the game could still call into the pack, which is the only way for a promise to settle.
    fn may_run_again(&self) -> bool {
        // The promise is one of the values that Rust keeps. Any other is a task, a listener, a form or the like.
        self.host_memory.callbacks.get() > 1
    }
}
