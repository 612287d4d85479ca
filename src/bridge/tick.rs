//! The tick loop: jobs, promises, tasks and after-events, in the game's order.

use std::rc::Rc;
use std::time::Instant;

use rustc_hash::FxHashMap;

use super::Bridge;
use super::chains::{self, CauseId, Queued};
use super::load::{WORLD_LOAD, includes};
use crate::actions::{Leave, upkeep};
use crate::api::events::{Channel, Timing, raise_watchdog_terminate};
use crate::api::v1::WORLD_INITIALIZE;
use crate::api::{Access, PackRuntime, Phase};
use crate::host::{Change, WorldMut};
use crate::limits::{MAX_CHAINED_CALLBACKS, MAX_JOB_STEPS, MAX_LOG_ENTRIES};
use crate::pipeline::{Action, Logged};
use crate::state::Saving;
use crate::table::after_event_rank;
use crate::{Error, ErrorKind, Report};

/// An after-event that is waiting for its listeners.
struct AfterEvent {
    channel: Rc<Channel>,
    /// Set if it is for the hooks of this name, which have a turn of their own.
    hook: Option<&'static str>,
    change: Change,
    /// The number of its entry in the change log, unless it is left from an earlier tick.
    entry: Option<u64>,
}

/// An event's name, its channel, and the turns of its hooks and listeners.
type ChannelLookup = (&'static str, Option<Rc<Channel>>, Vec<Option<&'static str>>);

impl Bridge {
    /// Runs one tick.
    ///
    /// First it ends the tick in which the host has been acting: the promises, tasks and after-events
    /// of those actions run. Then the next tick begins, and all that is due in it runs too.
    pub fn tick(&mut self, world: &mut dyn WorldMut) {
        let _span = tracing::trace_span!("tick", tick = self.pipeline.tick()).entered();
        self.restore_or_report(world);
        self.end_tick(world, &[]);
        self.reload_if_asked(world);
        self.run_queued_commands(world);
        self.start_block_timers(world);
        self.pipeline.advance();
        self.session.tick.set(self.pipeline.tick());
        upkeep::run(&mut self.stages(world));
        self.tick_entities(world);
        self.tick_blocks(world);
        self.run_functions(world);
        self.run_jobs(world);
        self.end_tick(world, &[]);
        for script in self.scripts.iter().filter(|script| script.needs_sweep()) {
            _ = script.enter(Phase::Default, |cx| cx.sweep_entities(world));
        }
        self.store(world, Saving::Changes);
        self.report_pace();
        self.scripts.iter().chain(&self.kept_realm).for_each(|script| script.renew_tick_budget());
    }

    /// Runs promises, due tasks and after-events until there are none. Only `starting` get `worldLoad`.
    pub(crate) fn end_tick(&mut self, world: &mut dyn WorldMut, starting: &[Rc<PackRuntime>]) {
        // Both are left over only if the host's code has panicked.
        self.session.scheduler.borrow_mut().in_task = false;
        self.session.release_effects(&mut self.pipeline.ops(world));
        self.chains.restart(self.queued());
        self.session.clone().settle_forms(&mut self.access(world));
        self.flush_v1(world);
        for round in 0.. {
            self.settle_promises(world);
            self.run_tasks(world);
            let events = self.take_after_events();
            if events.is_empty() {
                break;
            }
            for of_one_type in
                events.chunk_by(|a, b| Rc::ptr_eq(&a.channel, &b.channel) && a.hook == b.hook)
            {
                for event in of_one_type {
                    let cause = event.entry.and_then(|entry| self.chains.cause_of_entry(entry));
                    // The first round has only the events of work that was already waiting.
                    let cause = if round == 0 { cause } else { self.extend_chain(cause) };
                    self.deliver(world, event, cause, starting);
                }
                self.settle_promises(world);
            }
        }
        self.hold_v1();
        self.session.update_forms(world);
    }

    fn deliver(
        &mut self,
        world: &mut dyn WorldMut,
        AfterEvent { channel, hook, change, .. }: &AfterEvent,
        cause: Option<CauseId>,
        starting: &[Rc<PackRuntime>],
    ) {
        let Some(delivery) = channel.delivery(change.fields(), *hook) else { return };
        for (script, listeners) in delivery.by_pack() {
            if ![WORLD_LOAD, WORLD_INITIALIZE].contains(&channel.name) || includes(starting, script)
            {
                delivery.call(listeners, Phase::Default, &mut self.access(world));
                self.chains.note_callback(script.order, cause, self.queued());
            }
        }
    }

    fn queued(&self) -> Queued {
        let last_task = self.session.scheduler.borrow().last_id();
        Queued { next_entry: self.pipeline.next_entry(), last_task }
    }

    /// Counts a task or an event against its cause, which it gives back unless that ends the chain.
    fn extend_chain(&mut self, cause: Option<CauseId>) -> Option<CauseId> {
        let Some(culprit) = self.chains.count(cause?) else { return cause };
        self.scripts.iter().filter(|script| script.order == culprit).for_each(|s| chains::stop(s));
        self.chains.restart(self.queued());
        None
    }

    fn access<'a>(&'a mut self, world: &'a mut dyn WorldMut) -> Access<'a> {
        Access::Full(self.stages(world))
    }

    /// Runs promise jobs until no pack has any.
    pub(super) fn settle_promises(&mut self, world: &mut dyn WorldMut) {
        // One pack's promise can cause an action whose listeners queue promises in another, and so on.
        let mut handovers = FxHashMap::<u32, u32>::default();
        while let Some(script) = self.session.next_unsettled() {
            if script.awaits_terminate_event() {
                raise_watchdog_terminate(&script, world, &mut self.pipeline);
                continue;
            }
            let waiting = self.session.packs_that_may_have_jobs();
            script.settle_promises(&mut self.access(world));
            self.chains.note_promises(script.order, self.queued());
            if self.session.packs_that_may_have_jobs() > waiting {
                let count = handovers.entry(script.order).or_default();
                *count += 1;
                if *count == MAX_CHAINED_CALLBACKS {
                    chains::stop(&script);
                }
            }
        }
    }

    fn run_tasks(&mut self, world: &mut dyn WorldMut) {
        let (session, now) = (self.session.clone(), self.pipeline.tick());
        let take_due = || session.scheduler.borrow_mut().take_due(now);
        while let Some((id, task)) = take_due() {
            let cause = self.extend_chain(self.chains.cause_of_task(id));
            self.as_task(world, &task.script, cause, |access| task.run(access));
        }
    }

    /// Runs `body`, and then its promises.
    fn as_task<R>(
        &mut self,
        world: &mut dyn WorldMut,
        script: &PackRuntime,
        cause: Option<CauseId>,
        body: impl FnOnce(&mut Access<'_>) -> R,
    ) -> R {
        self.session.scheduler.borrow_mut().in_task = true;
        let result = body(&mut self.access(world));
        self.chains.note_callback(script.order, cause, self.queued());
        self.settle_promises(world);
        self.session.scheduler.borrow_mut().in_task = false;
        result
    }

    /// Every job takes one step, and then each in turn runs on while the tick's allowance lasts.
    fn run_jobs(&mut self, world: &mut dyn WorldMut) {
        let jobs = self.session.scheduler.borrow().job_ids();
        if jobs.is_empty() {
            return;
        }
        let deadline = self.job_time.map(|time| Instant::now() + time);
        let mut allowance = (0..MAX_JOB_STEPS)
            .take_while(|_| deadline.is_none_or(|deadline| Instant::now() < deadline));
        jobs.iter().for_each(|&id| _ = self.step_job(world, id));
        for id in jobs {
            while allowance.next().is_some() && self.step_job(world, id) {}
        }
    }

    fn step_job(&mut self, world: &mut dyn WorldMut, id: u32) -> bool {
        let Some(job) = self.session.scheduler.borrow().job(id) else { return false };
        let has_more = self.as_task(world, &job.generator.script, None, |access| job.step(access));
        if !has_more {
            self.session.scheduler.borrow_mut().clear_job(&job.generator.script, id);
        }
        has_more
    }

    /// The logged changes that a script listens for, by type in the game's order.
    fn take_after_events(&mut self) -> Vec<AfterEvent> {
        let now = self.pipeline.tick();
        let overdue = self.departures.extract_if(.., |(tick, ..)| *tick <= now);
        let mut events: Vec<_> = overdue
            .map(|(_, channel, change)| AfterEvent { channel, hook: None, change, entry: None })
            .collect();
        let has_entities = self.pipeline.resources.definitions.has_entities();
        // Logs run in bursts of one or two types, so the last two look-ups are remembered.
        let mut recent: [ChannelLookup; 2] = Default::default();
        let missed = self.cursor.missed();
        for (number, entry) in self.pipeline.log().read_numbered(&mut self.cursor) {
            let Logged::Change(change) = &entry.what else { continue };
            match change {
                Change::Removed { entity, kind } | Change::Unloaded { entity, kind } => {
                    self.session.remember(*entity, kind.clone())
                }
                Change::Block { at, block } if block.block_type().is_custom() => {
                    self.placed_blocks.push(*at)
                }
                Change::Event(event) if has_entities => self.entity_ticks.notice(event),
                Change::CommandQueued { entity, command } => {
                    self.queued_commands.push(*entity, command)
                }
                _ => {}
            }
            let Some(name) = change.event_name() else { continue };
            if !std::ptr::eq(recent[0].0, name) {
                recent.swap(0, 1);
            }
            if !std::ptr::eq(recent[0].0, name) {
                self.raised.insert(name);
                let channel = self.session.channels.find(Timing::After, name);
                let turns = channel.as_ref().map(|channel| channel.turns()).unwrap_or_default();
                recent[0] = (name, channel, turns);
            }
            let (_, Some(channel), turns) = &recent[0] else { continue };
            for &hook in turns {
                let (channel, change) = (channel.clone(), change.clone());
                if name == Leave::NAME {
                    self.departures.push((now + 1, channel, change));
                } else {
                    events.push(AfterEvent { channel, hook, change, entry: Some(number) });
                }
            }
        }
        if self.cursor.missed() > missed {
            let lost = self.cursor.missed() - missed;
            let message = format!(
                "one tick made more than {MAX_LOG_ENTRIES} changes, so the first {lost} raised no after-events"
            );
            self.session.report(Report::Error(Error::new(ErrorKind::Limit, message)));
        }
        events.sort_by_cached_key(|AfterEvent { channel, hook, .. }| {
            // A walk can take many steps in one tick, so those keep the order in which they were taken.
            match hook.unwrap_or(channel.name) {
                "onStepOn" | "onStepOff" => (after_event_rank("onStepOn"), ""),
                name => (after_event_rank(name), channel.name),
            }
        });
        events
    }
}
