//! Slash commands: the common ones of the game, and those that packs register.
//!
//! They are written over the host traits and the pipeline, so they work in any host, and guards and
//! before-events apply to what they do. Run one with [`Bridge::run_command`](crate::Bridge::run_command).
//! A host with a command engine of its own implements [`Commands`](crate::host::Commands).

mod blocks;
mod custom;
mod entities;
mod execute;
mod function;
mod grammar;
mod items;
mod messages;
mod packs;
mod parsed;
mod players;
mod position;
mod reader;
mod riding;
mod schedule;
mod scoreboard;
mod screens;
mod selector;
mod settings;
mod shell;
mod shows;
mod slots;
mod spread;
mod structures;
mod teleport;
mod ticking_areas;
mod typed;

pub(crate) use custom::{Argument, CustomCall};
pub use custom::{CustomCommand, Parameter, ParameterType};
pub(crate) use function::FunctionFile;
pub(crate) use packs::Packs;
pub(crate) use parsed::Parsed;
pub use shell::CommandOutcome;
pub(crate) use shell::run;
pub(crate) use typed::{feedback, run_typed};

/// What every file of commands needs.
mod prelude {
    pub(super) use super::grammar::{Run, runs};
    pub(super) use super::position::Position;
    pub(super) use super::reader::CommandReader;
    pub(super) use super::selector::Selector;
    pub(super) use super::shell::{Result, Shell, changed, succeeded, unmodelled};
    pub(super) use crate::host::{CommandSource, EntityId, Name, Needs};
    pub(super) use crate::ops::Part;
}
