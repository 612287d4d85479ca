//! The integration tests, in one binary.

mod cues;
mod entities;
mod forms;
mod globals;
mod listeners;
mod misuse;
mod modifiers;
mod packs;
mod pipeline;
mod players;
mod queries;
mod run_command;
mod scene;
mod support;
