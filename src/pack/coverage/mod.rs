//! Records which parts of a pack's scripts run, for `test --coverage` and for `check`.

mod edits;
mod instrument;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use self::edits::Shifts;
use super::{Module, Pack};
use crate::Location;

/// The global object that instrumented code reports to.
pub(crate) const GLOBAL: &str = "__beforehand";

/// What the instrumentation is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Statements, functions and branches of the author's own files.
    Report,
    /// Functions and branches of every file, and the strings that they compare.
    Play,
}

/// What a counter stands for, as Istanbul divides code.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum SiteKind {
    Statement,
    /// With its name, if it has one.
    Function(Option<Box<str>>),
    /// One way out of a decision. All ways of one decision have the decision's place.
    Branch {
        decision: u32,
        way: u32,
    },
}

struct Site {
    kind: SiteKind,
    /// A byte offset in the module's code.
    offset: u32,
    counter: u32,
}

/// A module's code with counters in it. No line has moved.
pub(super) struct Instrumented {
    code: Arc<str>,
    shifts: Shifts,
    sites: Vec<Site>,
    /// For each counter, the number of realms in which it was reached.
    counts: Box<[AtomicU32]>,
}

impl Instrumented {
    /// The column that a position had before the counters were added; `None` in the added lines.
    pub(super) fn original_column(&self, line: u32, column: u32) -> Option<u32> {
        self.shifts.original_column(line, column)
    }
}

/// What a callback was registered as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Role {
    Listener,
    Hook,
    Command,
    Task,
}

/// A callback that a script gave to the game.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Registration {
    pub role: Role,
    /// The event, hook or command; empty for a task.
    pub name: String,
    pub module: String,
    /// In the code that the engine was given.
    pub line: u32,
}

/// What has run of one pack, in all the worlds that have loaded it.
pub(crate) struct Coverage {
    purpose: Purpose,
    modules: Mutex<Vec<Arc<Module>>>,
    /// The module of each counter that has been reached, in the order of reaching.
    reached: Mutex<Vec<Arc<str>>>,
    callbacks: Mutex<BTreeMap<Registration, Arc<AtomicBool>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Coverage {
    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// The module of each counter that was reached after the first `count`.
    pub fn reached_since(&self, count: usize) -> Vec<Arc<str>> {
        lock(&self.reached)[count..].to_vec()
    }

    /// Notes a callback, and gives the flag that says whether it has run.
    pub fn register(&self, callback: Registration) -> Arc<AtomicBool> {
        lock(&self.callbacks).entry(callback).or_default().clone()
    }

    /// Each callback that was registered, and whether it has run.
    pub fn callbacks(&self) -> Vec<(Registration, bool)> {
        let all = lock(&self.callbacks);
        all.iter().map(|(it, has_run)| (it.clone(), has_run.load(Ordering::Relaxed))).collect()
    }

    /// The modules that have counters.
    pub fn modules(&self) -> Vec<Arc<Module>> {
        lock(&self.modules).clone()
    }
}

impl Module {
    /// Each of its sites, with the place in the author's file and the number of realms that reached it.
    pub(crate) fn counts(&self) -> Vec<(Location, SiteKind, u32)> {
        let Some(Some(Instrumented { sites, counts, .. })) = self.instrumented.get() else {
            return Vec::new();
        };
        let starts = edits::line_starts(&self.code);
        let place = |site: &Site| {
            let (line, column) = edits::position(&starts, site.offset);
            let count = counts[site.counter as usize].load(Ordering::Relaxed);
            Some((self.locate(line, column)?, site.kind.clone(), count))
        };
        sites.iter().filter_map(place).collect()
    }
}

impl Pack {
    /// Makes every world that loads this pack or a clone from now on record what runs.
    pub(crate) fn record_coverage(&self, purpose: Purpose) {
        self.contents.modules.coverage.get_or_init(|| Coverage {
            purpose,
            modules: Mutex::default(),
            reached: Mutex::default(),
            callbacks: Mutex::default(),
        });
    }

    pub(crate) fn coverage(&self) -> Option<&Coverage> {
        self.contents.modules.coverage.get()
    }

    /// The code of a module with counters in it, if its coverage is recorded.
    pub(crate) fn instrumented(&self, module: &Arc<Module>) -> Option<Arc<str>> {
        let coverage = self.coverage()?;
        let name = &*module.text.name;
        let is_foreign = name.split(['/', '\\']).any(|part| part == "node_modules")
            || matches!(name.rsplit('.').nth(1), Some("test" | "spec"));
        let is_wanted = !name.ends_with(".json")
            && super::modules::generated(name).is_none()
            && !(is_foreign && coverage.purpose == Purpose::Report);
        let instrument = || {
            let done = is_wanted.then(|| instrument::module(module, coverage.purpose)).flatten()?;
            lock(&coverage.modules).push(module.clone());
            Some(done)
        };
        Some(module.instrumented.get_or_init(instrument).as_ref()?.code.clone())
    }

    /// Notes that a realm has reached a counter for the first time.
    pub(crate) fn count(&self, module: &str, counter: u32) -> Option<()> {
        let (coverage, module) = (self.coverage()?, self.contents.modules.loaded(module)?);
        let count = module.instrumented.get()?.as_ref()?.counts.get(counter as usize)?;
        if count.fetch_add(1, Ordering::Relaxed) == 0 {
            lock(&coverage.reached).push(module.text.name.clone());
        }
        Some(())
    }
}
