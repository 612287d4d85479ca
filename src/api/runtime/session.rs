//! What the packs of one bridge share.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::deferred_writes::Held;
use super::listeners::Channels;
use super::open_forms::OpenForms;
use super::pack_runtime::PackRuntime;
use super::scheduler::Scheduler;
use crate::api::binding::api::Api;
use crate::api::binding::call::{AccessFamily, Phase};
use crate::commands::Parsed;
use crate::engine::{CodeCache, Lender, Stopwatch};
use crate::host::catalog::EntityType;
use crate::host::{BlockPos, EntityId, Random};
use crate::{Engine, Report};

/// The types of this many entities are remembered, for events that are read after their removal.
const REMEMBERED_ENTITIES: usize = 1 << 16;

/// How long and how large a pack may run before it is stopped.
///
/// The default suits a server that must keep its tick rate; [`Watchdog::game`] has the game's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Watchdog {
    /// The hang limit of one pack's listeners for one before-event.
    pub before_event: Duration,
    /// The hang limit of one task, one after-event listener or one run of promise jobs.
    pub task: Duration,
    /// How long all of one pack's listeners, tasks and promises may take together, from the end of
    /// one [tick](crate::Bridge::tick) to the end of the next. It is never less than `task` or
    /// `before_event`, and the callback that is running when it is used up is allowed to finish.
    pub tick: Duration,
    /// The hang limit of a pack's top level, and of its `startup` listeners.
    pub load: Duration,
    /// The size of each pack's script heap, in bytes.
    pub memory: usize,
    /// The most stack that scripts may use, in bytes. They get less if the thread has too little left.
    pub stack: usize,
    /// If set, a pack that takes longer than this in one tick is reported. The game suggests 100 ms.
    pub spike: Option<Duration>,
    /// If set, a pack that takes longer than this a tick, on average over
    /// [`SLOW_AVERAGE_TICKS`](crate::limits::SLOW_AVERAGE_TICKS), is reported. The game suggests 10 ms.
    pub slow: Option<Duration>,
}

impl Default for Watchdog {
    fn default() -> Self {
        Self {
            before_event: Duration::from_millis(250),
            task: Duration::from_secs(2),
            tick: Duration::from_secs(3),
            ..Self::game()
        }
    }
}

impl Watchdog {
    /// The game's limits: 10 seconds and 250 MB.
    pub fn game() -> Self {
        let hang = Duration::from_secs(10);
        Self {
            before_event: hang,
            task: hang,
            tick: hang,
            load: hang,
            memory: 250 << 20,
            stack: 1 << 20,
            spike: None,
            slow: None,
        }
    }

    pub(super) fn tick_budget(&self) -> Duration {
        self.tick.max(self.task).max(self.before_event)
    }

    pub(crate) fn reports_pace(&self) -> bool {
        self.spike.is_some() || self.slow.is_some()
    }
}

/// What a bridge was built with.
#[derive(Clone)]
pub(crate) struct Settings {
    pub engine: Engine,
    pub watchdog: Watchdog,
    /// Seeds `Math.random`.
    pub seed: Option<i64>,
    /// Whether what a stopped pack guarded goes ahead.
    pub pass_when_stopped: bool,
    pub cache: Option<CodeCache>,
    pub heartbeat: Option<std::sync::Arc<super::heartbeat::Heartbeat>>,
    pub library: Option<&'static crate::api::binding::library::Library>,
}

pub(crate) struct Session {
    pub api: &'static dyn Api,
    pub settings: Settings,
    pub channels: Channels,
    pub scheduler: RefCell<Scheduler>,
    pub tick: Cell<u64>,
    /// Whether `/reload` has been run in this tick.
    pub wants_reload: Cell<bool>,
    /// How often packs have been ended.
    pub endings: Cell<u64>,
    pub parsed_commands: RefCell<Parsed>,
    pub(crate) phase: Cell<Phase>,
    pub(crate) loan: Lender<AccessFamily>,
    pub(super) stopwatch: Rc<Stopwatch>,
    pub(crate) held: Held,
    pub(crate) loaded: RefCell<Vec<Weak<PackRuntime>>>,
    /// The packs that have run since their promises were last found settled.
    pub(super) may_have_jobs: RefCell<Vec<Weak<PackRuntime>>>,
    pub(super) forms: RefCell<OpenForms>,
    /// Scripts may roll loot while the world is only lent for reading, so they have their own generator.
    pub(crate) loot_dice: RefCell<Option<Random>>,
    /// These number the cues of sounds, shapes and waypoints, so that later cues can name them.
    pub(crate) sounds_started: Cell<u64>,
    pub(crate) shapes_made: Cell<u32>,
    pub(crate) waypoints_made: Cell<u64>,
    /// The last place that a script could not reach, for the hint of a failed test.
    pub(crate) last_unloaded: Cell<Option<BlockPos>>,
    /// The one value that the [`Settings::library`] keeps.
    pub(crate) library_state: RefCell<Option<Rc<dyn Any>>>,
    identities: RefCell<Identities>,
    reporter: RefCell<Box<dyn FnMut(Report)>>,
}

#[derive(Default)]
struct Identities {
    kinds: FxHashMap<EntityId, EntityType>,
    oldest_first: VecDeque<EntityId>,
}

impl Session {
    pub fn new(
        api: &'static dyn Api,
        settings: Settings,
        reporter: Box<dyn FnMut(Report)>,
    ) -> Self {
        Self {
            stopwatch: Rc::new(Stopwatch::new(settings.watchdog.stack)),
            api,
            settings,
            channels: Channels::default(),
            scheduler: RefCell::default(),
            tick: Cell::new(0),
            wants_reload: Cell::new(false),
            endings: Cell::new(0),
            parsed_commands: RefCell::default(),
            phase: Cell::new(Phase::Early),
            loan: Lender::default(),
            held: Held::default(),
            loaded: RefCell::default(),
            may_have_jobs: RefCell::default(),
            forms: RefCell::default(),
            loot_dice: RefCell::default(),
            sounds_started: Cell::new(0),
            shapes_made: Cell::new(0),
            waypoints_made: Cell::new(0),
            last_unloaded: Cell::new(None),
            library_state: RefCell::default(),
            identities: RefCell::default(),
            reporter: RefCell::new(reporter),
        }
    }

    /// How often the watchdog has been polled.
    #[cfg(feature = "cli")]
    pub fn poll_count(&self) -> u64 {
        self.stopwatch.poll_count.get()
    }

    pub fn report(&self, report: Report) {
        self.reporter.borrow_mut()(report);
    }

    /// Runs `body`, and gives back what it reported in place of passing that on.
    pub fn holding_reports<R>(&self, body: impl FnOnce() -> R) -> (R, Vec<Report>) {
        /// Puts the host's reporter back, also on a panic.
        struct Restore<'a>(&'a Session, Box<dyn FnMut(Report)>);

        impl Drop for Restore<'_> {
            fn drop(&mut self) {
                std::mem::swap(&mut *self.0.reporter.borrow_mut(), &mut self.1);
            }
        }

        let (sender, held) = std::sync::mpsc::channel();
        let holder = Box::new(move |report| _ = sender.send(report));
        let _restore = Restore(self, self.reporter.replace(holder));
        (body(), held.try_iter().collect())
    }

    /// The packs that are loaded, stopped ones too, in that order.
    pub fn scripts(&self) -> Vec<Rc<PackRuntime>> {
        self.loaded.borrow().iter().filter_map(Weak::upgrade).collect()
    }

    /// Notes what an entity is, so that a handle can be made after it has gone.
    pub fn remember(&self, entity: EntityId, kind: EntityType) {
        let Identities { kinds, oldest_first } = &mut *self.identities.borrow_mut();
        if kinds.insert(entity, kind).is_none() {
            oldest_first.push_back(entity);
        }
        if oldest_first.len() > REMEMBERED_ENTITIES {
            oldest_first.pop_front().map(|oldest| kinds.remove(&oldest));
        }
    }

    pub(crate) fn recall(&self, entity: EntityId) -> Option<EntityType> {
        self.identities.borrow().kinds.get(&entity).cloned()
    }

    /// Lets go of what points back at the packs, once they are unloaded.
    pub fn close(&self) {
        self.forms.take();
        self.library_state.take();
        self.held.discard();
    }
}
