//! The integration tests, in one binary.

mod after_events;
mod before_events;
mod cast;
mod cues;
mod entities;
mod forms;
mod game_rules;
mod globals;
mod happenings;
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
mod world_settings;
