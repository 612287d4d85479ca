//! Commands, as a host uses them.

use super::Bridge;
use crate::Error;
use crate::commands::{self, CommandOutcome, CustomCommand};
use crate::host::{CommandSource, WorldMut};

impl Bridge {
    /// Runs a command line, with or without its slash: a pack's custom command, or one of the game's.
    /// A command that parses but fails, or that `source` may not run, has a success count of 0.
    /// So has one that needs cheats, if a player runs it while they are off.
    ///
    /// ```
    /// use beforehand::host::CommandSource;
    /// use beforehand::{Bridge, Sim};
    ///
    /// let (mut bridge, mut world) = (Bridge::builder().build(), Sim::new(0));
    /// let outcome = bridge.run_command(&mut world, &CommandSource::server(), "/summon cow 0 64 0")?;
    /// assert_eq!(outcome.success_count, 1);
    /// # Ok::<(), beforehand::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Syntax`](crate::ErrorKind::Syntax) if the line, or a function that it calls, does not parse;
    /// [`Input`](crate::ErrorKind::Input) if a function or the world's storage cannot be read;
    /// [`Unmodelled`](crate::ErrorKind::Unmodelled) if a command has no model or needs a trait that the
    /// host lacks; and [`Limit`](crate::ErrorKind::Limit). What had run by then stands.
    pub fn run_command(
        &mut self,
        world: &mut dyn WorldMut,
        source: &CommandSource,
        line: &str,
    ) -> Result<CommandOutcome, Error> {
        self.restore(world)?;
        let session = self.session.clone();
        let mut outcome = commands::run_typed(&mut self.stages(world), &*session, source, line)?;
        let feedback = commands::feedback(world, &*session, (source, line), &outcome);
        outcome.messages.extend(feedback);
        Ok(outcome)
    }

    /// Runs a line of a pack's own, which needs no cheats and answers nobody.
    pub(super) fn run_line(
        &mut self,
        world: &mut dyn WorldMut,
        source: &CommandSource,
        line: &str,
    ) -> Result<CommandOutcome, Error> {
        let session = self.session.clone();
        commands::run(&mut self.stages(world), &*session, source, line)
    }

    /// The commands that the loaded packs have registered, in that order.
    pub fn custom_commands(&self) -> Vec<CustomCommand> {
        let registered =
            self.scripts.iter().flat_map(|it| it.registrations.borrow().commands.clone());
        registered.map(|(command, _)| CustomCommand::clone(&command)).collect()
    }
}
