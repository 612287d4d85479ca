//! One pack, loaded in a realm.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use super::backlog::Backlog;
use super::deferred_writes::DeferredProperties;
use super::faults;
use super::faults::Faults;
use super::globals::Intrinsics;
use super::host_memory::HostMemoryUsage;
use super::meter::Meter;
use super::promises::AwaitedAreas;
use super::registrations::Registrations;
use super::session::Session;
use super::trips::Trips;
use crate::api::binding::call::{Access, Call, Phase};
use crate::api::binding::classes::Classes;
use crate::api::binding::context::RealmContext;
use crate::api::binding::throw::Result;
use crate::engine::{AnyRealm, RealmOptions, Value, Watch};
use crate::host::Random;
use crate::table::Surface;
use crate::{Error, Pack};

pub(crate) struct PackRuntime {
    pub pack: Pack,
    /// Its place among the packs: dependencies come first.
    pub order: u32,
    pub session: Rc<Session>,
    pub(crate) surface: &'static Surface,
    pub(crate) classes: Classes,
    pub(crate) intrinsics: OnceCell<Intrinsics>,
    pub(crate) faults: Faults,
    pub(crate) trips: Trips,
    pub(crate) host_memory: HostMemoryUsage,
    pub(crate) watch: Rc<Watch>,
    /// `None` once the pack is stopped or unloaded.
    realm: RefCell<Option<Rc<AnyRealm>>>,
    /// How many times it is on the call stack.
    depth: Cell<u32>,
    /// Whether it is among the session's `may_have_jobs`.
    pub(super) may_have_jobs: Cell<bool>,
    /// Set while a pack on 1.x starts, which takes as long as early execution but has other privileges.
    pub(crate) is_starting: Cell<bool>,
    pub(crate) meter: Meter,
    pub registrations: RefCell<Registrations>,
    pub backlog: RefCell<Backlog>,
    pub awaited_areas: RefCell<AwaitedAreas>,
    /// How often it has called `removeAll` on each of the two managers of shapes.
    pub shape_clearings: [Cell<u32>; 2],
    /// The objects of its waypoints that are on a locator bar, by their ids.
    pub waypoints: RefCell<rustc_hash::FxHashMap<u64, Value>>,
    pub(super) deferred_properties: RefCell<DeferredProperties>,
    /// The promise of its entry, if a top-level `await` was still waiting when the pack had loaded.
    pub(super) unfinished_top_level: Cell<Option<Callback>>,
    /// The generator behind `Math.random`, if the bridge has a seed.
    pub(super) random: RefCell<Random>,
    this: Weak<Self>,
}

/// The pack tripped a limit, now or earlier, or was unloaded. A trip has been reported.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// Undoes the bookkeeping of [`PackRuntime::enter`], also on a panic.
struct Entered<'a> {
    script: &'a PackRuntime,
    outer_phase: Phase,
}

impl Drop for Entered<'_> {
    #[inline]
    fn drop(&mut self) {
        self.script.session.phase.set(self.outer_phase);
        self.script.depth.set(self.script.depth.get() - 1);
        if !self.script.may_have_jobs.get() {
            self.script.note_run();
        }
    }
}

impl PackRuntime {
    /// Starts a realm for `pack`, with nothing run in it yet.
    pub fn new(pack: Pack, order: u32, session: Rc<Session>) -> Result<Rc<Self>, Error> {
        let surface = pack.surface();
        let meter = Meter::new(&session.settings, &pack);
        let script = Rc::new_cyclic(|this| Self {
            pack,
            order,
            surface,
            classes: Classes::default(),
            intrinsics: OnceCell::new(),
            faults: Faults::default(),
            trips: Trips::default(),
            host_memory: HostMemoryUsage::default(),
            watch: Rc::new(Watch::new(session.stopwatch.clone())),
            session,
            realm: RefCell::new(None),
            depth: Cell::new(0),
            may_have_jobs: Cell::new(false),
            is_starting: Cell::new(false),
            meter,
            backlog: RefCell::default(),
            registrations: RefCell::default(),
            awaited_areas: RefCell::default(),
            shape_clearings: Default::default(),
            waypoints: RefCell::default(),
            deferred_properties: RefCell::default(),
            unfinished_top_level: Cell::new(None),
            random: RefCell::default(),
            this: this.clone(),
        });
        let settings = &script.session.settings;
        let realm = settings.engine.realm(RealmOptions {
            embedder: script.clone(),
            watch: script.watch.clone(),
            memory_limit: settings.watchdog.memory,
            cache: settings.cache.clone(),
        })?;
        script.realm.replace(Some(realm));
        let place = script.session.scripts().partition_point(|other| other.order <= order);
        script.session.loaded.borrow_mut().insert(place, script.this.clone());
        Ok(script)
    }

    pub fn handle(&self) -> Rc<Self> {
        self.this.upgrade().expect("a script is only ever reached through its `Rc`")
    }

    /// What the pack's dynamic properties are stored under.
    pub fn storage_key(&self) -> &str {
        self.pack.id()
    }

    #[inline]
    pub fn is_v1(&self) -> bool {
        self.surface.versions.is_v1()
    }

    pub fn is_stopped(&self) -> bool {
        self.realm.borrow().is_none()
    }

    pub(super) fn is_running(&self) -> bool {
        self.depth.get() > 0
    }

    pub(super) fn is_outermost(&self) -> bool {
        self.depth.get() == 1
    }

    /// Whether it has promise jobs to run, or problems that wait on them.
    pub(crate) fn has_pending(&self) -> bool {
        self.realm.borrow().as_ref().is_some_and(|realm| realm.has_pending())
    }

    /// Runs `body` in the pack's realm, under the watchdog and with the privileges of `phase`.
    #[inline(always)]
    pub fn enter<R>(
        &self,
        phase: Phase,
        body: impl FnOnce(RealmContext<'_>) -> R,
    ) -> Result<R, Stopped> {
        let realm = self
            .realm
            .borrow()
            .clone()
            .filter(|_| self.watch.tripped().is_none())
            .ok_or(Stopped)?;
        let watchdog = &self.session.settings.watchdog;
        let limit = match phase {
            Phase::Early => watchdog.load,
            _ if self.is_starting.get() => watchdog.load,
            Phase::Restricted(_) => watchdog.before_event,
            Phase::Default => watchdog.task,
        };
        let is_guard = matches!(phase, Phase::Restricted(_));
        let is_timed = self.depth.get() == 0 && self.meter.is_due(is_guard);
        if is_timed {
            self.start_timing(limit);
        }
        let result = {
            self.depth.set(self.depth.get() + 1);
            let _entered = Entered { script: self, outer_phase: self.session.phase.replace(phase) };
            let _run = self.watch.start(limit);
            // A guard is too short to be worth two readings of the clock. A slow one polls by itself.
            if !is_guard {
                self.watch.poll();
            }
            let result = realm.scoped(|| {
                let cx = RealmContext { script: self, realm: realm.as_ref() };
                let result = body(cx);
                faults::report_caught_errors(cx);
                result
            });
            if !is_guard {
                self.watch.finish();
            }
            result
        };
        if is_timed {
            self.stop_timing(is_guard);
        }
        match self.watch.tripped() {
            None => Ok(result),
            Some(trip) => Err(self.tripped(trip, limit)),
        }
    }

    /// Gives the pack its time for another tick.
    pub fn renew_tick_budget(&self) {
        self.watch.set_budget(self.session.settings.watchdog.tick_budget());
    }

    /// The same for the tick in which it gets `worldLoad`, where packs do most of their setting up.
    pub fn renew_tick_budget_for_loading(&self) {
        let watchdog = &self.session.settings.watchdog;
        self.watch.set_budget(watchdog.tick_budget().max(watchdog.load));
    }

    /// Forgets the promises that a trip has rejected.
    pub(super) fn drop_rejections(&self) {
        if let Some(realm) = self.realm.borrow().clone() {
            let _run = self.watch.start(self.session.settings.watchdog.task);
            realm.scoped(|| while realm.take_rejection().is_some() {});
        }
    }

    /// Ends the pack for a fault. Its listeners stay, so that what they guarded fails closed.
    pub fn stop(&self, fault: Error) {
        self.realm.take();
        self.session.scheduler.borrow_mut().forget(self);
        self.report_fault(fault);
    }

    /// Ends the pack, and takes its listeners away.
    pub fn unload(&self) {
        self.realm.take();
        self.session.loaded.borrow_mut().retain(|other| !other.ptr_eq(&self.this));
        self.disconnect();
    }

    /// Takes away its tasks, listeners and all that it has registered. Its realm can still be entered.
    pub fn disconnect(&self) {
        self.session.scheduler.borrow_mut().forget(self);
        self.session.channels.forget(self);
        self.session.held.discard_from(self);
        // These hold callbacks, which point back at the pack.
        self.registrations.take();
        self.awaited_areas.take();
        self.backlog.take();
        self.unfinished_top_level.take();
        self.report_pending_trip();
    }

    /// Keeps its heap from ever being freed, which takes long and is no use just before an exit.
    #[cfg(feature = "cli")]
    pub fn leak_realm(&self) {
        std::mem::forget(self.realm.borrow().clone());
    }

    pub fn time_used(&self) -> Duration {
        self.meter.total()
    }

    /// The size of its script heap, if the engine can tell.
    pub fn memory_used(&self) -> Option<usize> {
        self.realm.borrow().as_ref()?.memory_used()
    }
}

/// A script value, usually a function, that Rust keeps in order to call it later.
pub(crate) struct Callback {
    pub script: Rc<PackRuntime>,
    pub(crate) value: Value,
    /// Set if it is [tracked](Self::tracked).
    pub(super) has_run: Option<std::sync::Arc<std::sync::atomic::AtomicBool>>,
}

impl Callback {
    pub fn new(cx: RealmContext<'_>, value: Value) -> Self {
        cx.script.host_memory.callbacks.update(|count| count + 1);
        Self { script: cx.script.handle(), value: cx.realm.keep(value), has_run: None }
    }

    pub fn is_of(&self, script: &PackRuntime) -> bool {
        std::ptr::eq(&*self.script, script)
    }

    /// Calls it with the arguments that `args` makes, and reads its result with `read`. Anything that
    /// it throws is reported, and gives `None`.
    pub fn invoke<A: AsRef<[Value]>, R>(
        &self,
        phase: Phase,
        access: &mut Access<'_>,
        args: impl FnOnce(&mut Call<'_, '_>) -> Result<A>,
        read: impl FnOnce(RealmContext<'_>, Value) -> Result<R>,
    ) -> Result<Option<R>, Stopped> {
        self.script.enter(phase, |cx| {
            let args = args(&mut Call { cx, access });
            cx.reporting(self, access, || {
                read(cx, cx.realm.call(self.value, Value::UNDEFINED, args?.as_ref())?)
            })
        })
    }

    /// Calls a task, with default privilege.
    pub fn run(&self, access: &mut Access<'_>) {
        _ = self.invoke(Phase::Default, access, |_| Ok([]), |_, _| Ok(()));
    }
}

impl Drop for Callback {
    fn drop(&mut self) {
        self.script.host_memory.callbacks.update(|count| count - 1);
        if let Some(realm) = &*self.script.realm.borrow() {
            realm.release(self.value);
        }
    }
}
