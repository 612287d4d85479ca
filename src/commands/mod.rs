//! Slash commands.

mod custom;

pub use custom::{CustomCommand, Parameter, ParameterType};
