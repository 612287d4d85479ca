//! Runs the commands that entity events have queued.

use super::Bridge;
use crate::host::{CommandSource, EntityId, Name, WorldMut};
use crate::limits::MAX_QUEUED_COMMANDS;
use crate::{Error, ErrorKind, Report};

/// Each line, with the entity that runs it.
#[derive(Default)]
pub(super) struct QueuedCommands(Vec<(EntityId, Name)>);

impl QueuedCommands {
    pub fn push(&mut self, entity: EntityId, line: &Name) {
        if self.0.len() <= MAX_QUEUED_COMMANDS {
            self.0.push((entity, line.clone()));
        }
    }
}

impl Bridge {
    /// What these commands queue in turn waits for the next tick.
    pub(super) fn run_queued_commands(&mut self, world: &mut dyn WorldMut) {
        let mut queued = std::mem::take(&mut self.queued_commands.0);
        // One past the limit is kept, to tell that there were too many.
        if let Some((_, line)) = queued.drain(MAX_QUEUED_COMMANDS.min(queued.len())..).next() {
            let message = format!(
                "entity events queued more than {MAX_QUEUED_COMMANDS} commands in one tick; `{line}` and those after it were dropped"
            );
            self.session.report(Report::Error(Error::new(ErrorKind::Limit, message)));
        }
        for (entity, line) in queued {
            let Some(source) = CommandSource::entity(world, entity) else { continue };
            let source = CommandSource { level: CommandSource::GAME_DIRECTORS, ..source };
            if let Err(error) = self.run_line(world, &source, &line) {
                let hint = format!("an entity event queued the command `{line}`");
                self.session.report(Report::Error(error.with_hint(hint)));
            }
        }
    }
}
