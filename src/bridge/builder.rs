//! Configures a bridge.

use std::rc::Rc;
use std::time::Duration;

use super::{Bridge, trace};
use crate::actions::{self, Registry};
use crate::api::game_api::GameApi;
use crate::api::{Session, Settings};
use crate::debug::debug_fields;
use crate::host::catalog::Catalog;
use crate::pipeline::{Action, Pipeline};
use crate::{Engine, Report, Watchdog};

/// Configures a [`Bridge`].
#[must_use]
pub struct Builder {
    settings: Settings,
    reporter: Box<dyn FnMut(Report)>,
    trace: bool,
    catalog: Option<Catalog>,
}

debug_fields!(Builder: trace);

impl Default for Builder {
    fn default() -> Self {
        let settings = Settings {
            engine: Engine::default(),
            watchdog: Watchdog::default(),
            seed: None,
            pass_when_stopped: false,
            cache: None,
            heartbeat: None,
            library: None,
        };
        Self { settings, reporter: Box::new(Report::trace), trace: false, catalog: None }
    }
}

impl Builder {
    /// Sets who is told of console output, errors and warnings. By default they are `tracing` events.
    pub fn on_report(self, reporter: impl FnMut(Report) + 'static) -> Self {
        Self { reporter: Box::new(reporter), ..self }
    }

    /// Also reports how each action ends, which costs some formatting for each.
    pub fn trace(self, trace: bool) -> Self {
        Self { trace, ..self }
    }

    /// Chooses the script engine.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.settings.engine = engine;
        self
    }

    /// Sets the limits at which a pack is stopped.
    pub fn watchdog(mut self, watchdog: Watchdog) -> Self {
        self.settings.watchdog = watchdog;
        self
    }

    /// Makes runs repeatable: `Math.random` is seeded, and how far a `runJob` gets in a tick does not
    /// depend on the clock.
    pub fn seed(mut self, seed: i64) -> Self {
        self.settings.seed = Some(seed);
        self
    }

    /// Lets what a stopped pack guarded go ahead. By default it is vetoed until the pack is reloaded
    /// or unloaded, so that protection fails closed.
    pub fn pass_when_stopped(mut self, pass: bool) -> Self {
        self.settings.pass_when_stopped = pass;
        self
    }

    /// Adds the host's own types of block, item and entity, so that scripts and commands can name them.
    /// A pack's type replaces one with the same id.
    pub fn catalog(self, catalog: Catalog) -> Self {
        Self { catalog: Some(catalog), ..self }
    }

    /// Shares compiled modules with other bridges.
    #[cfg(feature = "cli")]
    pub(crate) fn code_cache(mut self, cache: crate::engine::CodeCache) -> Self {
        self.settings.cache = Some(cache);
        self
    }

    /// Shows another thread which pack is running.
    #[cfg(feature = "cli")]
    pub(crate) fn heartbeat(
        mut self,
        heartbeat: Option<std::sync::Arc<crate::api::Heartbeat>>,
    ) -> Self {
        self.settings.heartbeat = heartbeat;
        self
    }

    /// Gives the packs further modules.
    #[cfg(feature = "cli")]
    pub(crate) fn library(
        mut self,
        library: &'static crate::api::binding::library::Library,
    ) -> Self {
        self.settings.library = Some(library);
        self
    }

    /// Makes a bridge with no packs.
    pub fn build(self) -> Bridge {
        let job_time = self.settings.seed.is_none().then_some(Duration::from_millis(4));
        let session = Rc::new(Session::new(&GameApi, self.settings, self.reporter));
        let mut pipeline = Pipeline::new();
        pipeline.scripts = Some(session.clone());
        if self.trace {
            pipeline.observer = Some(trace::observer(session.clone()));
        }
        let cursor = pipeline.log().event_cursor();
        let mut bridge = Bridge {
            pipeline,
            session,
            scripts: Vec::new(),
            cursor,
            raised: Default::default(),
            chains: Default::default(),
            entity_ticks: Default::default(),
            placed_blocks: Vec::new(),
            kept_realm: None,
            has_refused_storage: false,
            departures: Vec::new(),
            queued_commands: Default::default(),
            functions: Default::default(),
            job_time,
            catalog: self.catalog,
        };
        bridge.define(&[]);
        actions::register(&mut bridge);
        bridge
    }
}

impl Registry for Bridge {
    fn add<A: Action>(&mut self) {
        self.register::<A>();
    }
}
