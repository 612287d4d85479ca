//! Stops a pack whose callbacks keep causing more callbacks, so that the tick would never end.
//!
//! Other packs may listen to the events of such a chain, and react to them. They are not at fault,
//! so each task and event is traced back to the callback that caused it.

use std::iter;

use rustc_hash::FxHashMap;

use crate::ErrorKind;
use crate::api::PackRuntime;
use crate::limits::MAX_CHAINED_CALLBACKS;

/// A pack that appears this often in the history of one event or task is looping.
const LOOP_LENGTH: u32 = 8;

/// How much work has been queued so far. Both numbers only go up.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Queued {
    /// The number that the next entry of the change log will get.
    pub next_entry: u64,
    pub last_task: u32,
}

/// A callback that queued work, as an index into [`Chains::causes`].
#[derive(Clone, Copy)]
pub(super) struct CauseId(usize);

struct Cause {
    /// The `order` of the callback's pack.
    pack: u32,
    /// What caused the callback itself, unless that was the host or an earlier tick.
    parent: Option<CauseId>,
    queued_after: Queued,
}

/// What has caused what, since the tick began to end. Packs are named by their `order`.
#[derive(Default)]
pub(super) struct Chains {
    queued_before: Queued,
    causes: Vec<Cause>,
    /// The cause of each pack's latest task or listener. Its promises carry on from there.
    latest: FxHashMap<u32, Option<CauseId>>,
    /// How many tasks and events each pack has caused.
    counts: FxHashMap<u32, u32>,
}

impl Chains {
    /// Forgets all history. The work that is already `queued` is nobody's fault.
    pub fn restart(&mut self, queued: Queued) {
        self.queued_before = queued;
        self.causes.clear();
        self.latest.clear();
        self.counts.clear();
    }

    /// Notes that a task or listener of `pack` has run, because of `parent`.
    pub fn note_callback(&mut self, pack: u32, parent: Option<CauseId>, queued: Queued) {
        self.latest.insert(pack, parent);
        self.note_promises(pack, queued);
    }

    /// Notes that the promise jobs of `pack` have run.
    pub fn note_promises(&mut self, pack: u32, queued: Queued) {
        if queued != self.causes.last().map_or(self.queued_before, |last| last.queued_after) {
            let parent = self.latest.get(&pack).copied().flatten();
            self.causes.push(Cause { pack, parent, queued_after: queued });
        }
    }

    pub fn cause_of_task(&self, id: u32) -> Option<CauseId> {
        self.first_to_include(|queued| id <= queued.last_task)
    }

    pub fn cause_of_entry(&self, number: u64) -> Option<CauseId> {
        self.first_to_include(|queued| number < queued.next_entry)
    }

    fn first_to_include(&self, includes: impl Fn(Queued) -> bool) -> Option<CauseId> {
        let index = self.causes.partition_point(|cause| !includes(cause.queued_after));
        (!includes(self.queued_before) && index < self.causes.len()).then_some(CauseId(index))
    }

    /// Counts one task or event. At the limit, gives the pack that must be stopped.
    pub fn count(&mut self, cause: CauseId) -> Option<u32> {
        let count = self.counts.entry(self.causes[cause.0].pack).or_default();
        *count += 1;
        (*count >= MAX_CHAINED_CALLBACKS).then(|| self.culprit(cause))
    }

    /// The pack that keeps the chain going or, if there is no loop, the one that queued so much.
    fn culprit(&self, last: CauseId) -> u32 {
        let last = &self.causes[last.0];
        let history = iter::successors(Some(last), |cause| Some(&self.causes[cause.parent?.0]));
        let mut appearances = FxHashMap::<u32, u32>::default();
        history.for_each(|cause| *appearances.entry(cause.pack).or_default() += 1);
        let looping = appearances.into_iter().filter(|&(_, times)| times >= LOOP_LENGTH);
        looping.max_by_key(|&(pack, times)| (times, pack)).map_or(last.pack, |(pack, _)| pack)
    }
}

/// Stops a pack that has reached [`MAX_CHAINED_CALLBACKS`].
pub(super) fn stop(script: &PackRuntime) {
    if script.is_stopped() {
        return;
    }
    let name = script.pack.name();
    let message = format!(
        "[Watchdog] '{name}' chained {MAX_CHAINED_CALLBACKS} tasks and events in one tick; the pack is stopped"
    );
    let hint = "a task or after-event listener keeps causing another; wait a tick with `system.runTimeout(f, 1)`";
    script.stop(script.error_at(ErrorKind::Limit, message, Vec::new()).with_hint(hint));
}
