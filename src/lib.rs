//! Runs Minecraft Bedrock (`@minecraft/server`) scripts outside the game.

// With no engine, only the pipeline can be used.
#![cfg_attr(
    not(any(feature = "quickjs", feature = "boa", feature = "deno-adapter")),
    allow(dead_code)
)]

pub mod actions;
mod api;
mod bridge;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod commands;
mod engine;
mod error;
pub mod host;
pub mod limits;
mod pack;
pub mod pipeline;
mod report;
mod rules;
mod sim;
mod table;
mod tsv;

pub use api::Watchdog;
pub use bridge::{Bridge, Builder};
pub use engine::Engine;
pub use error::{Error, ErrorKind, Location};
pub use pack::{ApiVersion, Pack, PackOptions};
pub use report::{Level, Report};
pub use sim::Sim;
