//! The tasks and jobs that scripts have queued.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::pack_runtime::{Callback, PackRuntime};
use crate::api::binding::call::{Access, Phase};
use crate::engine::{Key, View};

/// Ids count from 1, across packs and kinds.
#[derive(Default)]
pub(crate) struct Scheduler {
    last_id: u32,
    tasks: FxHashMap<u32, Task>,
    /// The ids of the tasks, by the tick at which they are due. A cleared one may still be here.
    waiting: BTreeMap<u64, Vec<u32>>,
    /// Those of the tick that is being run, lowest first, which is the order in which they run.
    ready: VecDeque<u32>,
    /// How many have been cleared since `waiting` was pruned.
    cleared: usize,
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

    pub(crate) fn schedule(&mut self, callback: Callback, due: u64, interval: Option<u64>) -> u32 {
        let id = self.next_id();
        self.tasks.insert(id, Task { callback: Rc::new(callback), interval });
        self.waiting.entry(due).or_default().push(id);
        id
    }

    /// The id of each task that waits, with the tick at which it is due.
    #[cfg(feature = "cli")]
    pub fn pending(&self) -> impl Iterator<Item = (u32, u64)> {
        let ids = self.waiting.iter().flat_map(|(&due, ids)| ids.iter().map(move |&id| (id, due)));
        ids.filter(|(id, _)| self.tasks.contains_key(id))
    }

    pub(crate) fn clear_task(&mut self, script: &PackRuntime, id: u32) {
        if self.tasks.get(&id).is_some_and(|task| task.callback.is_of(script)) {
            self.tasks.remove(&id);
            self.cleared += 1;
        }
        // Pruning no sooner than this keeps the cost constant for each task.
        if self.cleared > self.tasks.len() {
            self.prune();
        }
    }

    fn prune(&mut self) {
        self.cleared = 0;
        self.waiting.retain(|_, ids| {
            ids.retain(|id| self.tasks.contains_key(id));
            !ids.is_empty()
        });
    }

    /// The next task that is due, with its id. An interval is queued again first, so that it can
    /// clear itself.
    pub fn take_due(&mut self, tick: u64) -> Option<(u32, Rc<Callback>)> {
        loop {
            let Some(id) = self.ready.pop_front() else {
                let mut ids =
                    self.waiting.first_entry().filter(|first| *first.key() <= tick)?.remove();
                ids.sort_unstable();
                self.ready = ids.into();
                continue;
            };
            if let Some(Task { callback, interval: Some(interval) }) = self.tasks.get(&id) {
                self.waiting.entry(tick + interval.max(&1)).or_default().push(id);
                return Some((id, callback.clone()));
            }
            if let Some(task) = self.tasks.remove(&id) {
                return Some((id, task.callback));
            }
        }
    }

    pub(crate) fn add_job(&mut self, generator: Callback) -> u32 {
        let id = self.next_id();
        self.jobs.insert(id, Rc::new(Job { generator }));
        id
    }

    pub fn clear_job(&mut self, script: &PackRuntime, id: u32) {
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

    pub(super) fn forget(&mut self, script: &PackRuntime) {
        self.tasks.retain(|_, task| !task.callback.is_of(script));
        self.prune();
        self.jobs.retain(|_, job| !job.generator.is_of(script));
    }
}

impl Job {
    /// Runs it to its next `yield`, and says whether there is more.
    pub fn step(&self, access: &mut Access<'_>) -> bool {
        let Callback { script, value: generator, .. } = &self.generator;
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
