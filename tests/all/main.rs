//! The integration tests, in one binary.

mod listeners;
mod misuse;
mod modifiers;
mod packs;
mod pipeline;
mod run_command;
mod support;
