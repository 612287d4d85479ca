//! Runs Minecraft Bedrock (`@minecraft/server`) scripts outside the game.

mod api;
mod error;
pub mod limits;
mod tsv;

pub use error::{Error, ErrorKind, Location};
