//! Runs Minecraft Bedrock (`@minecraft/server`) scripts outside the game.

mod api;
mod engine;
mod error;
pub mod host;
pub mod limits;
mod pack;
mod tsv;

pub use engine::Engine;
pub use error::{Error, ErrorKind, Location};
pub use pack::{ApiVersion, Pack, PackOptions};
