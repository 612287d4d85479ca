//! Starts and ends packs.

use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use super::{Bridge, definitions};
use crate::api::events::{Timing, WATCHDOG_TERMINATE};
use crate::api::v1::WORLD_INITIALIZE;
use crate::api::{Access, PackRuntime, Phase};
use crate::host::{Event, Name, Record, WorldMut};
use crate::state::{AreaOwner, Saving};
use crate::{Error, ErrorKind, Pack, Report, pack};

const STARTUP: &str = "startup";
const SHUTDOWN: &str = "shutdown";
/// The before-events that the bridge raises itself.
pub(super) const LIFECYCLE: [&str; 4] = [STARTUP, WORLD_INITIALIZE, SHUTDOWN, WATCHDOG_TERMINATE];
pub(super) const WORLD_LOAD: &str = "worldLoad";

impl Bridge {
    /// Loads packs after any that are already loaded, each after those that it depends on.
    ///
    /// As in the game, that runs their top levels, then `startup`, then the tasks that they have
    /// queued, and then `worldLoad`. Errors in listeners and tasks are [reported](crate::Report).
    ///
    /// # Errors
    /// If the packs depend on each other in a circle, or one of them has the uuid of a loaded pack, a
    /// syntax error, a missing import, or a top level that throws or trips the watchdog. Then none of
    /// them is loaded, and the world is untouched. The exception is a pack on 1.x of the API: its top
    /// level runs after `startup`, and may have changed the world by the time that it fails.
    ///
    /// Nothing is loaded either if the world's [`Storage`](crate::host::Storage) is damaged, or was
    /// written by a newer release.
    pub fn load(
        &mut self,
        world: &mut dyn WorldMut,
        packs: impl IntoIterator<Item = Pack>,
    ) -> Result<(), Error> {
        let packs = pack::order(packs.into_iter().collect())?;
        if let Some(twin) =
            packs.iter().find(|new| new.uuid().is_some_and(|id| self.position(id).is_ok()))
        {
            let error =
                Error::new(ErrorKind::Input, format!("'{}' is already loaded", twin.name()));
            return Err(error
                .in_pack(twin.name().clone())
                .with_hint("replace it with `Bridge::reload`"));
        }
        self.restore(world)?;
        let _span = tracing::info_span!("load", packs = packs.len()).entered();
        let first_order = self.scripts.last().map_or(0, |last| last.order + 1);
        let new = self.changing(|bridge| {
            // Nothing that early execution allows depends on the JSON.
            let new = definitions::read_during(&packs, || {
                let start = |(order, pack)| bridge.start(world, pack, order);
                (first_order..).zip(packs.clone()).map(start).collect::<Result<Vec<_>, _>>()
            })?;
            bridge.define(&packs);
            bridge.scripts.extend(new.iter().cloned());
            Ok(new)
        })?;
        self.open(world, &new)
    }

    /// Runs `change`. If that fails or panics, the packs that it has left out of the list are unloaded.
    fn changing<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let ended = panic::catch_unwind(AssertUnwindSafe(|| change(self)));
        if !matches!(ended, Ok(Ok(_))) {
            let strays = self.session.scripts().into_iter();
            strays
                .filter(|script| !includes(&self.scripts, script) && !self.keeps_realm(script))
                .for_each(|stray| stray.unload());
            self.define(&[]);
        }
        ended.unwrap_or_else(|payload| panic::resume_unwind(payload))
    }

    /// Makes a pack's realm and, unless the pack is on 1.x, runs its top level.
    fn start(
        &mut self,
        world: &dyn WorldMut,
        pack: Pack,
        order: u32,
    ) -> Result<Rc<PackRuntime>, Error> {
        let script = PackRuntime::new(pack, order, self.session.clone())?;
        script.report_pack_warnings();
        if !script.is_v1() {
            let mut access = Access::reading(world, &self.pipeline.resources);
            script.evaluate(&mut access).inspect_err(|_| script.unload())?;
        }
        Ok(script)
    }

    /// Takes packs from the end of their top level to the end of `worldLoad`.
    fn open(&mut self, world: &mut dyn WorldMut, scripts: &[Rc<PackRuntime>]) -> Result<(), Error> {
        self.announce(world, STARTUP, Phase::Early, scripts);
        scripts.iter().for_each(|script| script.renew_tick_budget_for_loading());
        self.find_defined_entities(world);
        self.pipeline.log().record(Event::new(WORLD_LOAD));
        if scripts.iter().any(|script| script.is_v1()) {
            self.changing(|bridge| bridge.start_v1(world, scripts))?;
        }
        self.end_tick(world, scripts);
        scripts.iter().for_each(|script| script.renew_tick_budget());
        scripts.iter().for_each(|script| super::pace::start(script));
        self.store(world, Saving::Changes);
        Ok(())
    }

    /// Raises `shutdown`, unloads every pack and [saves](Self::save). Write your world to disk after
    /// this. Dropping a bridge unloads the packs without a word.
    pub fn shutdown(&mut self, world: &mut dyn WorldMut) {
        self.end_tick(world, &[]);
        // What waits for the next tick would be lost.
        self.run_queued_commands(world);
        self.stages(world).perform_deferred();
        self.end_tick(world, &[]);
        self.departures.iter_mut().for_each(|(tick, ..)| *tick = 0);
        self.end_tick(world, &[]);
        self.close(world, &self.scripts.clone());
        self.save(world);
        self.pipeline.ops(world).forget_state();
        self.session.wants_reload.set(false);
        self.scripts.clear();
        self.define(&[]);
    }

    /// As [`shutdown`](Self::shutdown), for a process that is about to exit.
    #[cfg(feature = "cli")]
    pub(crate) fn shutdown_without_freeing(mut self, world: &mut dyn WorldMut) {
        self.scripts.iter().for_each(|script| script.leak_realm());
        self.shutdown(world);
    }

    /// Puts `pack` in the place of the loaded pack with the same [id](Pack::id), stopped or not. To see
    /// files that have changed, [open](Pack::open) the pack again.
    ///
    /// As in the game, the old pack hears `shutdown`, and the new one runs its top level, `startup` and
    /// `worldLoad`. Dynamic properties survive; the rest goes as in [`unload`](Self::unload).
    ///
    /// # Errors
    /// [`Input`](ErrorKind::Input) if no such pack is loaded, and otherwise as [`load`](Self::load).
    /// The old pack then goes on, and has heard nothing. But the top level of a pack on 1.x can change
    /// the world, so it runs when the old pack is gone; if it fails, neither is loaded.
    pub fn reload(&mut self, world: &mut dyn WorldMut, pack: Pack) -> Result<(), Error> {
        let index = self.position(pack.id())?;
        self.changing(|bridge| bridge.replace(world, index, &[pack]))
    }

    /// Starts every pack afresh, as the game's `/reload` does: all hear `shutdown` before any starts.
    pub(crate) fn reload_all(&mut self, world: &mut dyn WorldMut) -> Result<(), Error> {
        // A test cannot change its files, so it is spared reading them again.
        let again = |script: &Rc<PackRuntime>| match self.kept_realm {
            Some(_) => script.pack.clone(),
            None => script.pack.with_scripts_unread(),
        };
        let packs: Vec<_> = self.scripts.iter().map(again).collect();
        self.changing(|bridge| bridge.replace(world, 0, &packs))
    }

    pub(super) fn reload_if_asked(&mut self, world: &mut dyn WorldMut) {
        if self.session.wants_reload.take()
            && let Err(error) = self.reload_all(world)
        {
            self.session.report(Report::Error(error));
        }
    }

    /// Puts `packs` in the places of the loaded packs from the `first` on.
    fn replace(
        &mut self,
        world: &mut dyn WorldMut,
        first: usize,
        packs: &[Pack],
    ) -> Result<(), Error> {
        let _span = tracing::info_span!("reload", packs = packs.len()).entered();
        self.end_tick(world, &[]);
        let places = first..first + packs.len();
        let old = self.scripts[places.clone()].to_vec();
        self.session.endings.update(|count| count + 1);
        // A top level cannot touch the world, so it can be tried before the old pack is told.
        let (started, reports) = self.session.clone().holding_reports(|| {
            packs.iter().for_each(|pack| _ = pack.preload());
            self.define_at(places.clone(), packs);
            let start =
                |(pack, old): (&Pack, &Rc<PackRuntime>)| self.start(world, pack.clone(), old.order);
            packs.iter().zip(&old).map(start).collect::<Result<Vec<_>, _>>()
        });
        self.define(&[]);
        if let Ok(new) = &started {
            self.close(world, &old);
            self.scripts[places].clone_from_slice(new);
            self.define(&[]);
        }
        reports.into_iter().for_each(|report| self.session.report(report));
        self.open(world, &started?)
    }

    /// Lets a test go on in the realm of `script` after its pack has been ended.
    #[cfg(feature = "cli")]
    pub(crate) fn keep_realm(&mut self, script: &Rc<PackRuntime>) {
        self.kept_realm.get_or_insert_with(|| script.clone());
    }

    fn keeps_realm(&self, script: &PackRuntime) -> bool {
        includes(self.kept_realm.as_slice(), script)
    }

    /// Raises `shutdown` in the pack with this [id](Pack::id), and takes away its listeners, tasks,
    /// commands, components, forms, ticking areas and definitions. If it was stopped, what it guarded is
    /// no longer vetoed. What it has stored in the world stays.
    ///
    /// # Errors
    /// [`Input`](ErrorKind::Input) if no such pack is loaded.
    pub fn unload(&mut self, world: &mut dyn WorldMut, id: &str) -> Result<(), Error> {
        let index = self.position(id)?;
        self.end_tick(world, &[]);
        self.changing(|bridge| {
            let script = bridge.scripts.remove(index);
            bridge.close(world, &[script]);
            bridge.define(&[]);
            Ok(())
        })
    }

    fn position(&self, id: &str) -> Result<usize, Error> {
        let index = self.scripts.iter().position(|script| script.pack.id() == id);
        index.ok_or_else(|| Error::new(ErrorKind::Input, format!("no loaded pack has the id {id}")))
    }

    fn close(&mut self, world: &mut dyn WorldMut, scripts: &[Rc<PackRuntime>]) {
        scripts.iter().for_each(|script| script.report_unfinished_top_level());
        // What a test has set up since an earlier restart ends with this one.
        let kept = self.kept_realm.iter().filter(|kept| !includes(scripts, kept));
        let scripts: Vec<_> = scripts.iter().chain(kept).cloned().collect();
        self.announce(world, SHUTDOWN, Phase::Restricted(SHUTDOWN), &scripts);
        self.session.endings.update(|count| count + 1);
        for script in &scripts {
            script.close_forms(world);
            self.pipeline.ops(world).remove_waypoints(None, |it| it.pack == script.storage_key());
            let owner = AreaOwner::Pack(Name::new(script.storage_key()));
            self.pipeline.ops(world).remove_ticking_areas(&owner, |_| true);
            if self.keeps_realm(script) { script.disconnect() } else { script.unload() }
        }
    }

    pub(super) fn announce(
        &mut self,
        world: &mut dyn WorldMut,
        name: &'static str,
        phase: Phase,
        scripts: &[Rc<PackRuntime>],
    ) {
        let channel = self.session.channels.find(Timing::Before, name);
        if let Some(delivery) =
            channel.and_then(|channel| channel.delivery(Record::default(), None))
        {
            let mut access = Access::reading(world, &self.pipeline.resources);
            for (_, listeners) in delivery.by_pack().filter(|(own, _)| includes(scripts, own)) {
                delivery.call(listeners, phase, &mut access);
            }
        }
        // With no listener there may still be what the top levels held.
        self.session.release_effects(&mut self.pipeline.ops(world));
    }
}

pub(super) fn includes(scripts: &[Rc<PackRuntime>], script: &PackRuntime) -> bool {
    scripts.iter().any(|own| std::ptr::eq(&**own, script))
}
