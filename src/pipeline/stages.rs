//! Takes an attempt through the stages.

use std::any::TypeId;
use std::marker::PhantomData;
use std::mem;

use super::attempt::Progress;
use super::outcome::Ending;
use super::*;
use crate::Report;
use crate::debug::debug_fields;
use crate::definitions::Definitions;
use crate::host::{Change, Random};
use crate::limits::MAX_NESTED_ACTIONS;

/// An action that is waiting for the one that caused it to end.
pub(super) trait FollowUp {
    fn perform(self: Box<Self>, stages: &mut Stages<'_>);
}

impl<A: Action> FollowUp for A {
    fn perform(self: Box<Self>, stages: &mut Stages<'_>) {
        stages.perform(*self);
    }
}

/// A pipeline with a world lent to it.
///
/// [`perform`](Self::perform) does everything. The other methods each take an [`Attempt`] as far as
/// their own stage, through any that it has not yet been through, so no guard can be skipped.
pub struct Stages<'a> {
    pub(crate) pipeline: &'a mut Pipeline,
    pub(crate) world: &'a mut dyn WorldMut,
    depth: u32,
}

debug_fields!(Stages<'_>: depth);

impl<'a> Stages<'a> {
    #[inline]
    pub(crate) fn new(pipeline: &'a mut Pipeline, world: &'a mut dyn WorldMut) -> Self {
        Self { pipeline, world, depth: 0 }
    }

    #[inline]
    pub(crate) fn reborrow(&mut self) -> Stages<'_> {
        Stages { pipeline: self.pipeline, world: self.world, depth: self.depth }
    }

    /// The world that was lent, for the host's own writes between actions.
    pub fn world(&mut self) -> &mut dyn WorldMut {
        self.world
    }

    /// The change log.
    pub fn log(&mut self) -> &mut ChangeLog {
        &mut self.pipeline.log
    }

    pub(crate) fn report(&self, report: Report) {
        match &self.pipeline.scripts {
            Some(scripts) => scripts.pass_on(report),
            None => report.trace(),
        }
    }

    /// Runs the script guards of `A` for its [`Conduct`], which must then release their effects.
    pub(crate) fn run_script_guards<A: Action>(&self, intent: &dyn Intent) -> Option<Box<Veto>> {
        self.pipeline
            .scripts
            .as_ref()?
            .run_guards(&self.request::<A>(intent), &mut SlotValues::new(A::SLOTS))
            .veto
    }

    #[inline]
    fn request<'b, A: Action>(&'b self, intent: &'b dyn Intent) -> GuardRequest<'b> {
        let resources = &self.pipeline.resources;
        GuardRequest { action: TypeId::of::<A>(), intent, world: self.world, resources }
    }

    /// For work outside any action that draws as an action would.
    pub(crate) fn random_and_definitions(&mut self) -> (&mut Random, &Definitions) {
        let Pipeline { random, resources, .. } = self.pipeline;
        (self.world.random().unwrap_or(random), &resources.definitions)
    }

    #[inline]
    pub(crate) fn definitions(&self) -> &Definitions {
        &self.pipeline.resources.definitions
    }

    /// For writes outside any action.
    #[inline]
    pub(crate) fn ops(&mut self) -> Ops<'_> {
        self.pipeline.ops(self.world)
    }

    /// Hands the world what restricted scripts have done on their own account.
    pub(crate) fn release_script_effects(&mut self) {
        let Pipeline { scripts, resources, log, .. } = self.pipeline;
        if let Some(scripts) = scripts {
            scripts.release(&mut Ops { world: self.world, state: &mut resources.state, log });
        }
    }

    /// Runs an action, and then what it causes.
    #[inline]
    pub fn perform<A: Action>(&mut self, intent: A) -> Outcome {
        self.commit(Attempt::new(intent))
    }

    /// Runs the guards that come before compute, and says whether the action goes on.
    #[inline]
    pub fn screen<A: Action>(&mut self, attempt: &mut Attempt<A>) -> bool {
        if attempt.progress == Progress::New {
            self.screen_new(attempt);
        }
        attempt.progress != Progress::Stopped
    }

    #[inline]
    fn screen_new<A: Action>(&mut self, attempt: &mut Attempt<A>) {
        attempt.progress = Progress::Screened;
        if self.depth >= MAX_NESTED_ACTIONS {
            let limit = Source::native(Name::fixed("limit"));
            self.stop(
                attempt,
                Ending::Vetoed(Veto::new(limit, "too many actions have caused one another")),
            );
        } else if self.work(attempt, |intent, compute, _| intent.propose(compute))
            && self.run_rules(attempt)
        {
            self.run_guards(attempt, Stage::BeforeCompute);
        }
    }

    /// Runs compute, unless the attempt was [given its result](Attempt::set_computed), and then the
    /// guards that come after it. Says whether the action goes on.
    #[inline]
    pub fn review<A: Action>(&mut self, attempt: &mut Attempt<A>) -> bool {
        if self.screen(attempt) && attempt.progress == Progress::Screened {
            attempt.progress = Progress::Computed;
            self.work(attempt, |intent, compute, pipeline| {
                match additions_to::<A>(pipeline).and_then(|added| added.compute.as_ref()) {
                    Some(replacement) => replacement(intent, compute),
                    None => intent.compute(compute),
                }
            });
        }
        if attempt.progress == Progress::Computed {
            attempt.progress = Progress::Reviewed;
            self.run_guards(attempt, Stage::AfterCompute);
        }
        attempt.progress != Progress::Stopped
    }

    /// Commits the action if it has passed, and then runs what it causes.
    #[inline]
    pub fn commit<A: Action>(&mut self, attempt: Attempt<A>) -> Outcome {
        let added = Some(&self.pipeline.additions).filter(|all| !all.is_empty());
        match added.and_then(additions_to::<A>).and_then(|added| added.commit.clone()) {
            Some(replacement) => self.commit_replaced(attempt, &*replacement),
            None => self.commit_with(attempt, A::commit),
        }
    }

    /// Kept out of line, so that the usual path stays short.
    #[inline(never)]
    fn commit_replaced<A: Action>(&mut self, attempt: Attempt<A>, commit: &CommitFn<A>) -> Outcome {
        self.commit_with(attempt, commit)
    }

    /// Ends an action that the host has committed by itself: if it has passed, `changes` go into the
    /// log, so that their after-events fire. Nothing else follows from them: for a death or a block's
    /// `onBreak`, use [`commit_with`](Self::commit_with).
    pub fn record<A: Action>(
        &mut self,
        attempt: Attempt<A>,
        changes: impl IntoIterator<Item = Change>,
    ) -> Outcome {
        self.commit_with(attempt, |_, commit| {
            changes.into_iter().for_each(|change| commit.record(change));
            Ok(())
        })
    }

    /// Runs the guards that come before compute, and splits off the compute as a [`Job`] for another
    /// thread. The world is free to go on until the result is [admitted](Self::admit).
    ///
    /// If the host has [replaced](Pipeline::set_compute) the compute, the job has nothing to do, and
    /// the replacement runs on admission.
    ///
    /// # Errors
    /// The outcome of an action that has already ended.
    pub fn offload<A: Offload>(&mut self, intent: A) -> Result<(Request<A>, Job<A>), Box<Outcome>> {
        let (mut attempt, mut snapshot) = (Attempt::new(intent), None);
        if !self.screen(&mut attempt) {
            return Err(Box::new(attempt.outcome));
        }
        self.work(&mut attempt, |intent, compute, additions| {
            if additions_to::<A>(additions).is_none_or(|added| added.compute.is_none()) {
                snapshot = intent.snapshot(compute);
            }
            Ok(())
        });
        self.pipeline.requests += 1;
        Ok(Request::new(RequestId(self.pipeline.requests), attempt, snapshot))
    }

    /// Takes a job's result on through the remaining guards, and commits it.
    ///
    /// The action has no effect if the request was cancelled, if its inputs have changed, or if `done`
    /// is the result of another request.
    pub fn admit<A: Offload>(&mut self, request: Request<A>, done: Done<A>) -> Outcome {
        let Request { mut attempt, ticket } = request;
        match ticket.redeem(done) {
            Err(reason) => self.stop(&mut attempt, Ending::NoEffect(reason)),
            Ok(None) => {}
            Ok(Some(computed)) => {
                attempt.progress = Progress::Computed;
                self.work(&mut attempt, |intent, compute, _| intent.accept(computed, compute));
            }
        }
        self.commit(attempt)
    }

    /// Runs the actions that were [deferred](Pipeline::defer), in that order.
    pub(crate) fn perform_deferred(&mut self) {
        mem::take(&mut self.pipeline.deferred).into_iter().for_each(|action| action.perform(self));
    }

    /// As [`commit`](Self::commit), with `apply` in place of the action's commit for this one attempt.
    /// It is not called unless the action passes.
    #[inline]
    pub fn commit_with<A: Action>(
        &mut self,
        mut attempt: Attempt<A>,
        apply: impl FnOnce(&A, &mut Commit<'_, A>) -> Step,
    ) -> Outcome {
        if self.review(&mut attempt) && self.conduct(&mut attempt) {
            let mut commit = Commit {
                world: self.world,
                definitions: &self.pipeline.resources.definitions,
                state: &mut self.pipeline.resources.state,
                log: &mut self.pipeline.log,
                random: &mut self.pipeline.random,
                slots: &attempt.outcome.slots,
                scripts: &self.pipeline.scripts,
                follow_ups: &mut attempt.follow_ups,
                action: PhantomData,
            };
            match apply(&attempt.intent, &mut commit) {
                Ok(()) => self.conclude(&attempt.intent, &attempt.outcome, &mut attempt.follow_ups),
                Err(reason) => self.stop(&mut attempt, Ending::NoEffect(reason)),
            }
        }
        attempt.outcome
    }

    /// Runs the action's [`Conduct`], if it has one, and says whether the action goes on.
    #[inline]
    fn conduct<A: Action>(&mut self, attempt: &mut Attempt<A>) -> bool {
        let Some(Conduct(conduct)) = A::CONDUCT else { return true };
        let mut nested = Stages { depth: self.depth + 1, ..self.reborrow() };
        let ending = match conduct(&attempt.intent, &mut nested) {
            Ok(Ok(())) => return true,
            Ok(Err(reason)) => Ending::NoEffect(reason),
            Err(veto) => Ending::Vetoed(veto),
        };
        attempt.follow_ups.clear();
        self.stop(attempt, ending);
        false
    }

    /// Runs a step that fills slots, and says whether the action goes on.
    #[inline]
    fn work<A: Action>(
        &mut self,
        attempt: &mut Attempt<A>,
        step: impl FnOnce(&A, &mut Compute<'_, A>, &FxHashMap<TypeId, Box<dyn Any>>) -> Step,
    ) -> bool {
        let mut compute = Compute {
            definitions: &self.pipeline.resources.definitions,
            world: self.world,
            random: &mut self.pipeline.random,
            slots: &mut attempt.outcome.slots,
            tick: self.pipeline.log.tick,
            action: PhantomData,
        };
        let step = step(&attempt.intent, &mut compute, &self.pipeline.additions);
        step.map_err(|reason| self.stop(attempt, Ending::NoEffect(reason))).is_ok()
    }

    #[inline]
    fn run_rules<A: Action>(&mut self, attempt: &mut Attempt<A>) -> bool {
        for rule in A::RULES {
            if let Some(mut ruling) = (rule.check)(&self.check(attempt, i32::MIN)).ruling {
                let source = Source::native(Name::fixed(rule.name));
                if let Some(veto) = attempt.enact(&mut ruling, &source, i32::MIN) {
                    self.stop(attempt, Ending::Vetoed(veto));
                    return false;
                }
            }
        }
        true
    }

    /// Runs the host's guards of one stage, and then the scripts if it is theirs.
    #[inline]
    fn run_guards<A: Action>(&mut self, attempt: &mut Attempt<A>, stage: Stage) {
        if !self.pipeline.additions.is_empty() && !self.run_host_guards(attempt, stage) {
            return;
        }
        let Some(scripts) =
            self.pipeline.scripts.as_ref().filter(|_| stage == A::SCRIPTS && A::CONDUCT.is_none())
        else {
            return;
        };
        let Answer { veto, holds_effects } =
            scripts.run_guards(&self.request::<A>(&attempt.intent), &mut attempt.outcome.slots);
        if holds_effects {
            self.release_script_effects();
        }
        if let Some(veto) = veto {
            attempt.follow_ups.clear();
            self.stop(attempt, Ending::Vetoed(veto));
        }
    }

    #[inline(never)]
    fn run_host_guards<A: Action>(&mut self, attempt: &mut Attempt<A>, stage: Stage) -> bool {
        let Some(added) = additions_to::<A>(&self.pipeline.additions) else { return true };
        let veto = added.guards.iter().filter(|guard| guard.stage == stage).find_map(|guard| {
            let mut verdict = (guard.check)(&self.check(attempt, guard.priority));
            attempt.enact(verdict.ruling.as_mut()?, &guard.source, guard.priority)
        });
        veto.map(|veto| self.stop(attempt, Ending::Vetoed(veto))).is_none()
    }

    /// What a native guard is given.
    #[inline]
    fn check<'b, A: Action>(&'b self, attempt: &'b Attempt<A>, priority: i32) -> Check<'b, A> {
        let (intent, slots) = (&attempt.intent, &attempt.outcome.slots);
        Check { intent, world: self.world, definitions: self.definitions(), slots, priority }
    }

    #[cold]
    fn stop<A: Action>(&mut self, attempt: &mut Attempt<A>, ending: Ending) {
        if let Ending::Vetoed(veto) = &ending {
            self.pipeline.log.append(|| Logged::Rejection(A::NAME, veto.clone()));
        }
        (attempt.progress, attempt.outcome.ending) = (Progress::Stopped, ending);
        self.conclude(&attempt.intent, &attempt.outcome, &mut attempt.follow_ups);
    }

    #[inline]
    fn conclude(
        &mut self,
        intent: &dyn Intent,
        outcome: &Outcome,
        follow_ups: &mut Vec<Box<dyn FollowUp>>,
    ) {
        if let Some(observer) = &mut self.pipeline.observer {
            observer(intent, outcome, self.world);
        }
        if !follow_ups.is_empty() {
            let mut nested = Stages { depth: self.depth + 1, ..self.reborrow() };
            mem::take(follow_ups).into_iter().for_each(|follow_up| follow_up.perform(&mut nested));
        }
    }
}
