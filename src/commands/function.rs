//! `function`: a pack's `.mcfunction` files.
//!
//! Packs recurse thousands deep, as in felling a tree, so calls go on a stack of our own.

use std::rc::Rc;
use std::sync::Arc;

use super::prelude::*;
use crate::host::{GameRule, RuleValue};
use crate::limits::MAX_FUNCTION_COMMANDS;
use crate::{Error, Location};

/// The text of a function, with its name for messages.
pub(crate) struct FunctionFile {
    pub name: Arc<str>,
    pub text: Arc<str>,
}

pub(super) struct Function {
    file: FunctionFile,
    /// Each command, with its line.
    commands: Vec<(u32, Run)>,
}

pub(super) struct Frame {
    function: Rc<Function>,
    source: CommandSource,
    next: usize,
}

impl FunctionFile {
    /// Says where in the file an error is, in its message too, which is all that a script sees.
    fn place(&self, line: u32, error: &Error) -> Error {
        let location = Location::new(self.name.clone(), line, 1);
        Error::new(error.kind(), format!("{} (in {location})", error.message()))
            .at(location, Some(self.text.clone()))
    }
}

pub(super) fn function(reader: &mut CommandReader) -> Result<Run> {
    let path = reader.text()?;
    runs(move |shell, source| {
        let Some(function) = shell.find_function(&path)? else { return Ok(0) };
        let source = CommandSource { level: CommandSource::GAME_DIRECTORS, ..*source };
        shell.calls.push(Frame { function, source, next: 0 });
        Ok(1)
    })
}

fn command(reader: &mut CommandReader) -> Result<Run> {
    reader.is_in_function = true;
    reader.command()
}

impl Shell<'_, '_> {
    pub fn parse_function(&mut self, file: FunctionFile) -> Result<Function> {
        self.spend(file.text.len())?;
        let lines = (1..).zip(file.text.lines().map(str::trim));
        let commands = lines
            .filter(|(_, text)| !text.is_empty() && !text.starts_with('#'))
            .map(|(line, text)| {
                Ok((line, self.reading(text, command).map_err(|error| file.place(line, &error))?))
            })
            .collect::<Result<_>>()?;
        Ok(Function { file, commands })
    }

    /// Runs the functions that have been called, each before the line after its call. As in the game,
    /// they all end without a word once `functionCommandLimit` commands have run.
    pub fn finish_calls(&mut self) -> Result<()> {
        if self.calls.is_empty() {
            return Ok(());
        }
        let rule = self.world().settings().map(|all| all.game_rule(GameRule::FunctionCommandLimit));
        let mut allowance = match rule {
            Some(RuleValue::Number(limit)) => limit.min(MAX_FUNCTION_COMMANDS),
            _ => MAX_FUNCTION_COMMANDS,
        };
        let mut stack = Vec::new();
        while allowance > 0 {
            stack.extend(self.calls.drain(..).rev());
            let Some(Frame { function, source, next }) = stack.pop() else { break };
            let Some((line, run)) = function.commands.get(next) else { continue };
            allowance -= 1;
            run(self, &source).map_err(|error| match error.location() {
                Some(_) => error,
                None => function.file.place(*line, &error),
            })?;
            stack.push(Frame { function, source, next: next + 1 });
        }
        Ok(())
    }
}

/// `reload`, which waits for the end of the tick, since scripts may be running.
pub(super) fn reload(reader: &mut CommandReader) -> Result<Run> {
    if reader.keyword("all") {
        return Err(unmodelled("`reload all`"));
    }
    runs(|shell, _| {
        shell.packs.ask_for_reload();
        Ok(1)
    })
}
