//! Packs loaded in engines, and the loop that runs them.

mod block_ticks;
mod builder;
mod chains;
mod commands;
mod definitions;
mod entity_ticks;
mod forms;
mod functions;
mod load;
mod pace;
mod packs;
mod queued_commands;
mod references;
mod saving;
mod tick;
mod trace;
mod v1;

use std::rc::Rc;
use std::time::Duration;

pub use builder::Builder;
pub use packs::LoadedPack;
#[cfg(feature = "cli")]
pub(crate) use trace::describe;

use crate::Report;
use crate::api::events::published::EventSchema;
use crate::api::events::{Channel, Timing};
use crate::api::{PackRuntime, Session};
use crate::host::catalog::Catalog;
use crate::host::{BlockAt, Change, WorldMut};
use crate::pipeline::{Action, Cursor, Outcome, Pipeline, Stages, Transaction};

/// Runs packs against a world.
///
/// A bridge never owns the world: each call borrows it. [`load`](Self::load) the packs,
/// [`perform`](Self::perform) what happens in the world, and call [`tick`](Self::tick) once a tick.
/// It stays on the thread that made it; make one for each world.
pub struct Bridge {
    pipeline: Pipeline,
    pub(crate) session: Rc<Session>,
    /// In dependency order.
    scripts: Vec<Rc<PackRuntime>>,
    /// How far after-events have been taken from the log.
    cursor: Cursor,
    /// Every after-event that has been raised.
    raised: rustc_hash::FxHashSet<&'static str>,
    chains: chains::Chains,
    entity_ticks: entity_ticks::EntityTicks,
    /// The blocks of packs that have been set in this tick, and may need timers.
    placed_blocks: Vec<BlockAt>,
    /// A pack whose realm outlasts its end, since a test is running in it.
    kept_realm: Option<Rc<PackRuntime>>,
    /// Whether the host's storage could not be read, the last time that this was tried.
    has_refused_storage: bool,
    /// The `playerLeave` events that wait, as in the game, for the tick that is given.
    departures: Vec<(u64, Rc<Channel>, Change)>,
    queued_commands: queued_commands::QueuedCommands,
    functions: functions::TickFunctions,
    job_time: Option<Duration>,
    /// The host's own types.
    catalog: Option<Catalog>,
}

impl std::fmt::Debug for Bridge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let packs: Vec<_> = self.scripts.iter().map(|script| script.pack.name()).collect();
        let tick = self.pipeline.tick();
        f.debug_struct("Bridge").field("tick", &tick).field("packs", &packs).finish_non_exhaustive()
    }
}

impl Bridge {
    /// Starts to configure a bridge.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// Runs an action, with the packs' listeners among its guards, and then what it causes.
    #[inline]
    pub fn perform<A: Action>(&mut self, world: &mut dyn WorldMut, intent: A) -> Outcome {
        self.stages(world).perform(intent)
    }

    /// Lends the world, for a host that keeps its own compute or commit.
    #[inline]
    pub fn stages<'a>(&'a mut self, world: &'a mut dyn WorldMut) -> Stages<'a> {
        self.pipeline.stages(world)
    }

    /// Lends the world for actions that stand or fall together.
    ///
    /// # Errors
    /// As for [`Stages::transaction`].
    pub fn transaction<'a>(
        &'a mut self,
        world: &'a mut dyn WorldMut,
    ) -> Result<Transaction<'a>, crate::Error> {
        Transaction::begin(self.stages(world))
    }

    /// Logs something that the host did by itself, so that its after-event fires as the tick ends.
    /// What [`try_publish`](Self::try_publish) would refuse is reported as an error.
    pub fn publish(&mut self, change: impl Into<Change>) {
        if let Err(error) = self.try_publish(change) {
            self.session.report(Report::Error(error));
        }
    }

    /// Like [`publish`](Self::publish), but gives the error back.
    ///
    /// # Errors
    /// The event is neither in the typings nor named after a [registered](Self::register) action,
    /// or one of its fields is unknown or has the wrong type. Nothing is logged then.
    pub fn try_publish(&mut self, change: impl Into<Change>) -> Result<(), crate::Error> {
        let change = change.into();
        if let Change::Event(event) = &change {
            match EventSchema::named(event.name) {
                Ok(schema) => schema.check(&event.fields)?,
                Err(_) if self.session.channels.of_action_named(event.name).is_some() => {}
                Err(unknown) => return Err(unknown),
            }
        }
        self.pipeline.log().record(change);
        Ok(())
    }

    /// The pipeline: for the host's own guards and compute, and the change log. An action that is
    /// performed through it meets the packs' guards too.
    pub fn pipeline(&mut self) -> &mut Pipeline {
        &mut self.pipeline
    }

    /// Lets scripts `guard` an action of the host's own, by its [name](Action::NAME). Do this before
    /// loading the packs that guard it.
    pub fn register<A: Action>(&mut self) {
        self.session.channels.register::<A>();
    }

    /// The after-events that packs subscribe to and that have not been raised so far.
    pub fn silent_subscriptions(&self) -> Vec<&'static str> {
        let subscribed = self.session.channels.subscribed().into_iter();
        let is_silent = |timing, channel: &Channel| match timing {
            Timing::After => !self.raised.contains(channel.name),
            Timing::Before => {
                channel.shape.get().is_none() && !load::LIFECYCLE.contains(&channel.name)
            }
        };
        subscribed
            .filter(|(timing, channel)| is_silent(*timing, channel))
            .map(|(_, channel)| channel.name)
            .collect()
    }
}

impl Drop for Bridge {
    fn drop(&mut self) {
        self.scripts.iter().chain(&self.kept_realm).for_each(|script| script.unload());
        self.session.close();
    }
}
