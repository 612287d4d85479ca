//! One run of a command line, and what its commands share.

use std::fmt::Display;

use super::function::Frame;
use super::packs::Packs;
use super::reader::{CommandReader, Vocabulary};
use crate::host::{Audience, CommandSource, Cue, Datum, EntityId, Name, Random, World};
use crate::limits::{MAX_COMMAND_BYTES, MAX_COMMAND_STEPS};
use crate::ops::{OpError, Ops};
use crate::pipeline::{Action, Stages, Status};
use crate::state::WorldState;
use crate::{Error, ErrorKind};

pub(super) type Result<T> = std::result::Result<T, Error>;

/// What a command line came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CommandOutcome {
    /// Its `successCount`: 0 if it failed, else 1 or the number of its targets.
    pub success_count: u32,
    /// What custom commands and queries answered, or why the source may not run it. For a player
    /// there is also a line on how one of the game's commands went. The host shows these.
    pub messages: Vec<String>,
}

pub(super) struct Shell<'a, 'world> {
    pub stages: &'a mut Stages<'world>,
    pub packs: &'a dyn Packs,
    /// The calls of functions that the running command has made, in order.
    pub calls: Vec<Frame>,
    pub messages: Vec<String>,
    steps_left: usize,
}

/// Runs one line, and the functions that it calls.
pub(crate) fn run(
    stages: &mut Stages<'_>,
    packs: &dyn Packs,
    source: &CommandSource,
    line: &str,
) -> Result<CommandOutcome> {
    let (calls, messages) = Default::default();
    let mut shell = Shell { stages, packs, calls, messages, steps_left: MAX_COMMAND_STEPS };
    let success_count = shell.line(line)?(&mut shell, source)?;
    shell.finish_calls()?;
    Ok(CommandOutcome { success_count, messages: shell.messages })
}

#[cold]
pub(super) fn unmodelled(what: impl Display) -> Error {
    Error::new(ErrorKind::Unmodelled, format!("{what} has no model"))
}

/// Whether an operation went through. What the game itself would refuse only fails the command, while
/// a missing part or one of our own limits is an error, so that it is not missed.
pub(super) fn succeeded<T>(result: std::result::Result<T, OpError>) -> Result<bool> {
    changed(result.map(|_| true))
}

/// The same for an operation that says whether it changed anything.
pub(super) fn changed(result: std::result::Result<bool, OpError>) -> Result<bool> {
    match result {
        Err(OpError::TooLong { .. } | OpError::OutsideWorld(_) | OpError::Full) => Ok(false),
        other => Ok(other?),
    }
}

impl Shell<'_, '_> {
    /// What running a command on one target counts as, beside 1 for looking at an entity or a block.
    pub const WRITE_STEPS: usize = 16;
    /// What going through one inventory counts as.
    pub const INVENTORY_STEPS: usize = 64;

    /// Reads the whole of a text.
    pub fn reading<T>(
        &mut self,
        text: &str,
        read: fn(&mut CommandReader) -> Result<T>,
    ) -> Result<T> {
        if text.len() > MAX_COMMAND_BYTES {
            let length = text.len();
            let message =
                format!("a command of {length} bytes is past the limit of {MAX_COMMAND_BYTES}");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let asks_host = self.stages.world.commands().is_some();
        let catalog = &self.stages.definitions().catalog;
        let mut reader =
            CommandReader::new(text, Vocabulary { catalog, packs: self.packs, asks_host });
        let read = read(&mut reader)?;
        reader.finish().map(|()| read)
    }

    /// Counts work, since no watchdog can interrupt it.
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or_else(|| {
            let message = format!("the command was stopped after {MAX_COMMAND_STEPS} steps");
            Error::new(ErrorKind::Limit, message)
        })?;
        Ok(())
    }

    pub fn world(&self) -> &dyn World {
        self.stages.world
    }

    pub fn state(&self) -> &WorldState {
        &self.stages.pipeline.resources.state
    }

    pub fn ops(&mut self) -> Ops<'_> {
        self.stages.ops()
    }

    pub fn random(&mut self) -> &mut Random {
        self.stages.random_and_definitions().0
    }

    /// Runs an action, and says whether it was committed.
    pub fn commits(&mut self, intent: impl Action) -> bool {
        self.stages.perform(intent).status() == Status::Committed
    }

    pub fn show(&mut self, audience: Audience, call: &'static str, args: Vec<Datum>) {
        self.stages.world.show(Cue { audience, call, args });
    }

    /// Does something to each target, and counts those for which it succeeds.
    pub fn each<T>(
        &mut self,
        targets: Vec<T>,
        mut act: impl FnMut(&mut Self, T) -> Result<bool>,
    ) -> Result<u32> {
        self.spend(targets.len() * Self::WRITE_STEPS)?;
        targets.into_iter().map(|target| act(self, target).map(u32::from)).sum()
    }

    /// What chat calls an entity: its name, or else its type.
    pub fn name_of(&self, id: EntityId) -> Name {
        let world = self.world();
        let player = world.players().and_then(|players| Some(players.player(id)?.name));
        let tag = || {
            Some(world.tags()?.name_tag(id)).filter(|tag| !tag.is_empty()).as_deref().map(Name::new)
        };
        player.or_else(tag).or_else(|| Some(world.entity(id)?.kind.id())).unwrap_or_default()
    }
}
