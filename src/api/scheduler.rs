//! The tasks and jobs that scripts have queued.

use std::cmp::Reverse;
use std::collections::binary_heap::PeekMut;
use std::collections::{BTreeMap, BinaryHeap};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::call::{Access, Phase};
use super::script::{Callback, Script};
use crate::engine::{Key, View};

/// Ids count from 1, across packs and kinds.
#[derive(Default)]
pub(crate) struct Scheduler {
    last_id: u32,
    tasks: FxHashMap<u32, Task>,
    /// The tick at which each task is due, and its id, which is the order in which they run. A task
    /// that was cleared may still be here.
    queue: BinaryHeap<Reverse<(u64, u32)>>,
    jobs: BTreeMap<u32, Rc<Job>>,
    /// Whether a task is running, or its promises; `system.run` then waits for the next tick.
    pub in_task: bool,
}

struct Task {
    callback: Rc<Callback>,
    interval: Option<u64>,
}

/// A generator that `runJob` was given.
pub(crate) struct Job {
    pub generator: Callback,
}

impl Scheduler {
    fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    /// The id of the latest task or job.
    pub fn last_id(&self) -> u32 {
        self.last_id
    }

    pub(super) fn schedule(&mut self, callback: Callback, due: u64, interval: Option<u64>) -> u32 {
        let id = self.next_id();
        self.tasks.insert(id, Task { callback: Rc::new(callback), interval });
        self.queue.push(Reverse((due, id)));
        id
    }

    pub(super) fn clear_task(&mut self, script: &Script, id: u32) {
        if self.tasks.get(&id).is_some_and(|task| task.callback.is_of(script)) {
            self.tasks.remove(&id);
            self.prune();
        }
    }

    /// Waiting until half of the queue is stale keeps the cost constant for each task.
    fn prune(&mut self) {
        if self.queue.len() > 2 * self.tasks.len() {
            self.queue.retain(|Reverse((_, id))| self.tasks.contains_key(id));
        }
    }

    /// The next task that is due, with its id. An interval is queued again first, so that it can
    /// clear itself.
    pub fn take_due(&mut self, tick: u64) -> Option<(u32, Rc<Callback>)> {
        loop {
            let mut first = self.queue.peek_mut()?;
            let Reverse((due, id)) = *first;
            if due > tick {
                return None;
            }
            if let Some(Task { callback, interval: Some(interval) }) = self.tasks.get(&id) {
                *first = Reverse((tick + interval.max(&1), id));
                return Some((id, callback.clone()));
            }
            PeekMut::pop(first);
            if let Some(task) = self.tasks.remove(&id) {
                return Some((id, task.callback));
            }
        }
    }

    pub(super) fn add_job(&mut self, generator: Callback) -> u32 {
        let id = self.next_id();
        self.jobs.insert(id, Rc::new(Job { generator }));
        id
    }

    pub fn clear_job(&mut self, script: &Script, id: u32) {
        if self.jobs.get(&id).is_some_and(|job| job.generator.is_of(script)) {
            self.jobs.remove(&id);
        }
    }

    pub fn job_ids(&self) -> Vec<u32> {
        self.jobs.keys().copied().collect()
    }

    pub fn job(&self, id: u32) -> Option<Rc<Job>> {
        self.jobs.get(&id).cloned()
    }

    pub(super) fn forget(&mut self, script: &Script) {
        self.tasks.retain(|_, task| !task.callback.is_of(script));
        self.prune();
        self.jobs.retain(|_, job| !job.generator.is_of(script));
    }
}

impl Job {
    /// Runs it to its next `yield`, and says whether there is more.
    pub fn step(&self, access: &mut Access<'_>) -> bool {
        let Callback { script, value: generator } = &self.generator;
        let more = script.enter(Phase::Default, |cx| {
            cx.reporting(&self.generator, access, || {
                let step = cx.realm.call(
                    cx.realm.get(*generator, Key::Fixed("next"))?,
                    *generator,
                    &[],
                )?;
                Ok(!matches!(
                    cx.realm.get(cx.interface(step)?, Key::Fixed("done"))?.view(),
                    View::Bool(true)
                ))
            })
        });
        matches!(more, Ok(Some(true)))
    }
}

impl Script {
    /// Runs its promise jobs with default privilege, and reports the rejections that nothing handled.
    pub fn settle_promises(&self, access: &mut Access<'_>) {
        _ = self.enter(Phase::Default, |cx| {
            self.session.loan.lend(access, || {
                cx.run_jobs();
                cx.report_rejections();
            });
        });
    }
}
