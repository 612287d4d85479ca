//! What scripts and commands have done to one player's view of the game.

use super::{DimensionId, EntityId, Name, Record, Vec3, World, script_enum};

/// A player's fogs, HUD, chat name, waypoints and controls. They last until the player leaves.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Screen {
    /// Their fogs, from the bottom of the stack.
    pub fogs: Vec<Fog>,
    /// Bit `n` is set while the `HudElement` numbered `n` is hidden.
    pub hidden_hud: u16,
    /// What chat puts before their name, after their name, and before their messages.
    pub chat_affixes: [Option<Name>; 3],
    /// What packs have put on their locator bar, oldest first.
    pub waypoints: Vec<Waypoint>,
    /// `None` leaves it to their camera.
    pub control_scheme: Option<ControlScheme>,
}

script_enum! {
    /// How a player's input moves and turns them.
    pub enum ControlScheme as "ControlScheme" {
        CameraRelative = "CameraRelative",
        CameraRelativeStrafe = "CameraRelativeStrafe",
        LockedPlayerRelativeStrafe = "LockedPlayerRelativeStrafe",
        PlayerRelative = "PlayerRelative",
        PlayerRelativeStrafe = "PlayerRelativeStrafe",
    }
}

/// A mark on a player's locator bar.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Waypoint {
    /// The same on every bar that has it.
    pub id: u64,
    /// The id of the pack that made it.
    pub pack: Name,
    /// What it points to.
    pub target: WaypointTarget,
    /// `color`, `isEnabled`, `textureSelector`, and any `entityRules` and `playerRules`, as scripts set them.
    pub settings: Record,
}

/// What a [`Waypoint`] points to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum WaypointTarget {
    /// A fixed place.
    Place(DimensionId, Vec3),
    /// An entity, for as long as that is in the world.
    Entity(EntityId),
}

impl Waypoint {
    pub(crate) fn entity(&self) -> Option<EntityId> {
        if let WaypointTarget::Entity(id) = self.target { Some(id) } else { None }
    }

    /// Whether what it points to is still there.
    pub fn is_valid(&self, world: &dyn World) -> bool {
        self.entity().is_none_or(|id| world.entity(id).is_some())
    }
}

/// One entry of a player's fog stack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fog {
    /// The id of the fog, as a resource pack defines it.
    pub id: Name,
    /// The name by which it can be removed again.
    pub tag: Name,
}
