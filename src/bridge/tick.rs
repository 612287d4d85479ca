//! The tick loop: jobs, promises, tasks and after-events, in the game's order.

use std::rc::Rc;
use std::time::Instant;

use rustc_hash::FxHashMap;

use super::Bridge;
use super::load::{WORLD_LOAD, includes};
use crate::ErrorKind;
use crate::actions::{Leave, upkeep};
use crate::api::events::{Channel, Timing};
use crate::api::{Access, PackRuntime, Phase};
use crate::host::{Change, WorldMut};
use crate::limits::{MAX_CHAINED_CALLBACKS, MAX_JOB_STEPS};
use crate::pipeline::{Action, Logged};
use crate::table::after_event_rank;

/// Counts, for each pack by its order, the callbacks that this tick's own callbacks gave rise to.
#[derive(Default)]
struct Chains(FxHashMap<u32, u32>);

impl Chains {
    /// Stops a pack that would keep the tick from ever ending.
    fn extend(&mut self, script: &PackRuntime) {
        let count = self.0.entry(script.order).or_default();
        *count += 1;
        if *count == MAX_CHAINED_CALLBACKS && !script.is_stopped() {
            let name = script.pack.name();
            let message = format!(
                "[Watchdog] '{name}' chained {count} tasks and events in one tick; the pack is stopped"
            );
            let hint = "a task or after-event listener keeps causing another; wait a tick with `system.runTimeout(f, 1)`";
            script.stop(script.error_at(ErrorKind::Limit, message, Vec::new()).with_hint(hint));
        }
    }
}

impl Bridge {
    /// Runs one tick.
    ///
    /// First it ends the tick in which the host has been acting: the promises, tasks and after-events
    /// of those actions run. Then the next tick begins, and all that is due in it runs too.
    pub fn tick(&mut self, world: &mut dyn WorldMut) {
        let _span = tracing::trace_span!("tick", tick = self.pipeline.tick()).entered();
        self.end_tick(world, &[]);
        self.run_queued_commands(world);
        self.pipeline.advance();
        self.session.tick.set(self.pipeline.tick());
        world.begin_tick(self.pipeline.tick());
        self.stages(world).perform_deferred();
        upkeep::run(&mut self.stages(world));
        self.tick_blocks(world);
        self.run_functions(world);
        self.run_jobs(world);
        self.end_tick(world, &[]);
        for script in self.scripts.iter().filter(|script| script.needs_sweep()) {
            _ = script.enter(Phase::Default, |cx| cx.sweep_entities(world));
        }
        self.report_pace();
    }

    /// Runs promises, due tasks and after-events until there are none. Only `starting` hear `worldLoad`.
    pub(crate) fn end_tick(&mut self, world: &mut dyn WorldMut, starting: &[Rc<PackRuntime>]) {
        // Both are left over only if the host's code has panicked.
        self.session.scheduler.borrow_mut().in_task = false;
        self.session.release_effects(world, self.pipeline.log());
        let (mut chains, waiting) = (Chains::default(), self.session.scheduler.borrow().last_id());
        self.session.clone().settle_forms(&mut self.access(world));
        for round in 0.. {
            self.settle_promises(world);
            self.run_tasks(world, waiting, &mut chains);
            let events = self.take_after_events();
            if events.is_empty() {
                break;
            }
            for of_one_type in events.chunk_by(|a, b| Rc::ptr_eq(&a.0, &b.0)) {
                for (channel, change) in of_one_type {
                    channel.deliver(
                        change.fields(),
                        Phase::Default,
                        &mut self.access(world),
                        |script| {
                            if round > 0 {
                                chains.extend(script);
                            }
                            channel.name != WORLD_LOAD || includes(starting, script)
                        },
                    );
                }
                self.settle_promises(world);
            }
        }
    }

    fn access<'a>(&'a mut self, world: &'a mut dyn WorldMut) -> Access<'a> {
        Access::Full(self.stages(world))
    }

    /// One pack's promise can cause an action whose listeners queue promises in another.
    pub(crate) fn settle_promises(&mut self, world: &mut dyn WorldMut) {
        let mut chains = Chains::default();
        while let Some(script) = self.session.next_unsettled() {
            if script.awaits_appeal() {
                script.raise_watchdog_terminate(world, &mut self.pipeline);
                continue;
            }
            script.settle_promises(&mut self.access(world));
            chains.extend(&script);
        }
    }

    /// `waiting` is the id of the last task that was queued before the tick began to end.
    fn run_tasks(&mut self, world: &mut dyn WorldMut, waiting: u32, chains: &mut Chains) {
        loop {
            let Some((id, task)) =
                self.session.scheduler.borrow_mut().take_due(self.pipeline.tick())
            else {
                break;
            };
            if id > waiting {
                chains.extend(&task.script);
            }
            self.as_task(world, |access| task.run(access));
        }
    }

    /// Runs `body`, and then its promises.
    fn as_task<R>(
        &mut self,
        world: &mut dyn WorldMut,
        body: impl FnOnce(&mut Access<'_>) -> R,
    ) -> R {
        self.session.scheduler.borrow_mut().in_task = true;
        let result = body(&mut self.access(world));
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
        let has_more = self.as_task(world, |access| job.step(access));
        if !has_more {
            self.session.scheduler.borrow_mut().clear_job(&job.generator.script, id);
        }
        has_more
    }

    /// The logged changes that a script listens for, by type in the game's order.
    fn take_after_events(&mut self) -> Vec<(Rc<Channel>, Change)> {
        let now = self.pipeline.tick();
        let overdue = self.departures.extract_if(.., |(tick, ..)| *tick < now);
        let mut events: Vec<_> = overdue.map(|(_, channel, change)| (channel, change)).collect();
        // Logs run in bursts of one or two types, so the last two look-ups are remembered.
        let mut recent: [(&str, Option<Rc<Channel>>); 2] = Default::default();
        for entry in self.pipeline.log().read(&mut self.cursor) {
            let Logged::Change(change) = &entry.what else { continue };
            match change {
                Change::Removed { entity, kind } => self.session.remember(*entity, kind.clone()),
                Change::Block { at, block } if block.block_type().is_custom() => {
                    self.block_ticks.placed.push(*at)
                }
                Change::Event(event) => self.queued_commands.note(event),
                _ => {}
            }
            let Some(name) = change.event_name() else { continue };
            if !std::ptr::eq(recent[0].0, name) {
                recent.swap(0, 1);
            }
            if !std::ptr::eq(recent[0].0, name) {
                self.raised.insert(name);
                recent[0] = (
                    name,
                    self.session
                        .channels
                        .find(Timing::After, name)
                        .filter(|channel| channel.listeners().is_some()),
                );
            }
            match recent[0].1.clone() {
                Some(channel) if name == Leave::NAME => {
                    self.departures.push((now, channel, change.clone()))
                }
                Some(channel) => events.push((channel, change.clone())),
                None => {}
            }
        }
        events.sort_by_cached_key(|(channel, _)| (after_event_rank(channel.name), channel.name));
        events
    }
}
