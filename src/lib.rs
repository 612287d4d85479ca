//! Runs Minecraft Bedrock (`@minecraft/server`) scripts outside the game.

mod error;
pub mod limits;

pub use error::{Error, ErrorKind, Location};
