//! Runs actions as intent, guard, compute, commit.
//!
//! An [`Action`] is the intent, and says how it is computed and committed. Guards answer with a
//! [`Verdict`]: pass, veto, or [`Modifier`]s for the [`Slot`]s that the action declares. Every
//! action ends in an [`Outcome`], and what it did is in the [`ChangeLog`]. A [`Transaction`] makes
//! several actions stand or fall together.
//!
//! This module knows no script and no particular action.

mod action;
mod attempt;
mod context;
mod log;
mod modifier;
mod outcome;
mod request;
mod resources;
mod slot;
mod stages;
mod transaction;
mod verdict;

use std::any::{Any, TypeId};
use std::rc::Rc;

pub use action::{Action, Field, NoEffect, Rule, Stage, Step};
pub(crate) use action::{Answer, Conduct, GuardRequest, Intent, Scripts};
pub use attempt::Attempt;
pub use context::{Check, Commit, Compute};
pub use log::{ChangeLog, Cursor, Entry, Logged};
pub use modifier::{Modifier, Operation, Source};
pub use outcome::{Outcome, Status, Veto};
pub use request::{CancellationToken, Done, Job, Offload, Request, RequestId};
pub(crate) use resources::{Ops, Resources};
use rustc_hash::FxHashMap;
pub(crate) use slot::SlotValues;
pub use slot::{Slot, SlotKind, SlotSpec};
pub use stages::Stages;
pub use transaction::Transaction;
pub use verdict::Verdict;

use crate::debug::debug_fields;
use crate::host::{Name, Random, World, WorldMut};
use crate::limits::MAX_DEFERRED_ACTIONS;

type GuardFn<A> = dyn Fn(&Check<'_, A>) -> Verdict<A>;
type ComputeFn<A> = dyn Fn(&A, &mut Compute<'_, A>) -> Step;
type CommitFn<A> = dyn Fn(&A, &mut Commit<'_, A>) -> Step;
pub(crate) type Observer = dyn FnMut(&dyn Intent, &Outcome, &dyn World);

/// A guard that the host adds to an action.
pub struct Guard<A> {
    source: Source,
    priority: i32,
    stage: Stage,
    check: Box<GuardFn<A>>,
}

debug_fields!(<A> Guard<A>: source, priority, stage);

impl<A: Action> Guard<A> {
    /// A guard at priority 0 that runs before compute. Outcomes credit it as `name`.
    pub fn new(
        name: impl Into<Name>,
        check: impl Fn(&Check<'_, A>) -> Verdict<A> + 'static,
    ) -> Self {
        let source = Source::native(name.into());
        Self { source, priority: 0, stage: Stage::BeforeCompute, check: Box::new(check) }
    }

    /// Sets its place among the host's guards, and the priority of its modifiers.
    pub fn priority(self, priority: i32) -> Self {
        Self { priority, ..self }
    }

    /// Moves it after compute, where it can read and replace what was computed.
    pub fn after_compute(self) -> Self {
        Self { stage: Stage::AfterCompute, ..self }
    }
}

/// What a host has added to one action.
struct Additions<A> {
    /// In ascending priority.
    guards: Vec<Guard<A>>,
    compute: Option<Box<ComputeFn<A>>>,
    commit: Option<Rc<CommitFn<A>>>,
    /// The listeners of an action that has pending children.
    listeners: Option<Rc<dyn Any>>,
}

/// The host's guards, the change log and the tick. A new one runs actions with no scripts. The one
/// inside a [`Bridge`](crate::Bridge) always has the loaded packs among its guards.
#[derive(Default)]
pub struct Pipeline {
    /// An `Additions<A>` under the id of `A`.
    additions: FxHashMap<TypeId, Box<dyn Any>>,
    log: ChangeLog,
    /// For worlds that have no generator.
    random: Random,
    /// What waits for the next tick.
    deferred: Vec<Box<dyn stages::FollowUp>>,
    /// Those that are open, outermost first.
    savepoints: Vec<transaction::Savepoint>,
    /// How many requests there have been.
    requests: u64,
    pub(crate) resources: Resources,
    pub(crate) scripts: Option<Rc<dyn Scripts>>,
    pub(crate) observer: Option<Box<Observer>>,
}

debug_fields!(Pipeline);

impl Pipeline {
    /// A pipeline at tick 0, with each action's own rules as its only guards.
    pub fn new() -> Self {
        Self::default()
    }

    /// Runs an action, and then what it causes.
    #[inline]
    pub fn perform<A: Action>(&mut self, world: &mut dyn WorldMut, intent: A) -> Outcome {
        self.stages(world).perform(intent)
    }

    /// Lends the world, to run an action stage by stage.
    #[inline]
    pub fn stages<'a>(&'a mut self, world: &'a mut dyn WorldMut) -> Stages<'a> {
        Stages::new(self, world)
    }

    /// Adds a guard. It runs after the action's rules and before the scripts of its stage.
    pub fn add_guard<A: Action>(&mut self, guard: Guard<A>) {
        let guards = &mut self.additions_mut::<A>().guards;
        guards.insert(guards.partition_point(|earlier| earlier.priority <= guard.priority), guard);
    }

    /// Replaces an action's compute, wherever the action comes from: a script's `applyDamage` then
    /// follows the host's combat rules. `compute` may call [`Action::compute`] itself.
    pub fn set_compute<A: Action>(
        &mut self,
        compute: impl Fn(&A, &mut Compute<'_, A>) -> Step + 'static,
    ) {
        self.additions_mut::<A>().compute = Some(Box::new(compute));
    }

    /// Replaces an action's commit, wherever the action comes from: `applyDamage` and `/kill` then
    /// store damage as the host does. `commit` may call [`Action::commit`] itself.
    ///
    /// After-events fire only from what it logs: see [`Commit::set_health`] and [`Commit::record`].
    pub fn set_commit<A: Action>(
        &mut self,
        commit: impl Fn(&A, &mut Commit<'_, A>) -> Step + 'static,
    ) {
        self.additions_mut::<A>().commit = Some(Rc::new(commit));
    }

    /// The change log.
    pub fn log(&mut self) -> &mut ChangeLog {
        &mut self.log
    }

    /// The number that the next entry of the log will get.
    pub(crate) fn next_entry(&self) -> u64 {
        self.log.end()
    }

    /// The current tick.
    pub fn tick(&self) -> u64 {
        self.log.tick
    }

    /// Starts the next tick. A bridge does this itself.
    pub fn advance(&mut self) {
        self.log.tick += 1;
    }

    /// Moves on by ticks in which nothing runs, and gives the new tick.
    #[cfg(feature = "cli")]
    pub(crate) fn skip(&mut self, ticks: u64) -> u64 {
        self.log.tick += ticks;
        self.log.tick
    }

    /// Keeps an action for [`Stages::perform_deferred`]; `None` if too many are waiting.
    pub(crate) fn defer(&mut self, intent: impl Action) -> Option<()> {
        (self.deferred.len() < MAX_DEFERRED_ACTIONS).then(|| self.deferred.push(Box::new(intent)))
    }

    pub(crate) fn listeners_of<A: Action>(&self) -> Option<&Rc<dyn Any>> {
        additions_to::<A>(&self.additions)?.listeners.as_ref()
    }

    pub(crate) fn set_listeners_of<A: Action>(&mut self, listeners: Rc<dyn Any>) {
        self.additions_mut::<A>().listeners = Some(listeners);
    }

    /// Lends the world for writes outside any action.
    #[inline]
    pub(crate) fn ops<'a>(&'a mut self, world: &'a mut dyn WorldMut) -> Ops<'a> {
        Ops { world, state: &mut self.resources.state, log: &mut self.log }
    }

    fn additions_mut<A: Action>(&mut self) -> &mut Additions<A> {
        let new = || {
            Box::new(Additions::<A> {
                guards: Vec::new(),
                compute: None,
                commit: None,
                listeners: None,
            }) as _
        };
        self.additions
            .entry(TypeId::of::<A>())
            .or_insert_with(new)
            .downcast_mut()
            .expect("keyed by type")
    }
}

#[inline]
fn additions_to<A: Action>(additions: &FxHashMap<TypeId, Box<dyn Any>>) -> Option<&Additions<A>> {
    additions.get(&TypeId::of::<A>())?.downcast_ref()
}
