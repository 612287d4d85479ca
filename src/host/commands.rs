//! Slash commands, for a host with a command engine of its own.

use serde::{Deserialize, Serialize};

use super::{DimensionId, EntityId, Rotation, Vec3, World};

/// Who runs a command, and from where.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CommandSource {
    /// What `@s` selects; nothing for the server.
    pub entity: Option<EntityId>,
    /// The dimension that coordinates are in.
    pub dimension: DimensionId,
    /// Where `~ ~ ~` is.
    pub position: Vec3,
    /// Which way `^ ^ ^1` points.
    pub rotation: Rotation,
    /// Its `CommandPermissionLevel`, from 0 (`Any`) to 4 (`Owner`).
    pub level: u8,
}

impl CommandSource {
    /// The level of scripts and functions, and the one that most of the game's commands need.
    pub const GAME_DIRECTORS: u8 = 1;

    /// The level of an operator.
    pub const ADMIN: u8 = 2;

    /// The server's console: at the overworld's origin, and allowed everything.
    pub fn server() -> Self {
        Self {
            entity: None,
            dimension: DimensionId::OVERWORLD,
            position: Vec3::default(),
            rotation: Rotation::default(),
            level: 4,
        }
    }

    /// An entity where it stands, if it is in the world. A player has their own level.
    pub fn entity(world: &dyn World, id: EntityId) -> Option<Self> {
        let entity = world.entity(id)?;
        let player = world.players().and_then(|players| players.player(id));
        Some(Self {
            entity: Some(id),
            dimension: entity.dimension,
            position: entity.location,
            rotation: world.motion().map(|motion| motion.rotation(id)).unwrap_or_default(),
            level: player.map_or(Self::GAME_DIRECTORS, |player| player.command_level),
        })
    }

    /// Its `sourceType` in scripts.
    pub(crate) fn kind(&self) -> &'static str {
        if self.entity.is_some() { "Entity" } else { "Server" }
    }
}

/// What a host made of a command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum CommandAnswer {
    /// It ran, with this `successCount`; 0 if it failed.
    Ran(u32),
    /// It does not parse. A script gets this sentence in a `CommandError`.
    Invalid(String),
    /// The host does not allow it. A script gets an error that names it, as for an unmodelled member.
    Unsupported,
    /// The host leaves it to the [built-in commands](crate::commands).
    Pass,
}

/// Runs commands. A host without this gets the [built-in ones](crate::commands).
pub trait Commands {
    /// Is offered each command but the packs' custom ones, without its slash. That includes those in
    /// a function or after `execute … run`, if the host passed on these.
    ///
    /// No guard sees what the host does here, and nothing is logged. To have both, answer
    /// [`Pass`](CommandAnswer::Pass), or queue the command and perform its actions later.
    fn run(&mut self, source: &CommandSource, command: &str) -> CommandAnswer;
}
