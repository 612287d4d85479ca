//! Entities: who they are, how they come and go, and how they move.

use serde::{Deserialize, Serialize};

use super::catalog::EntityType;
use super::{Aabb, BlockAt, BlockBox, Blocks, DimensionId, Rotation, Vec3};
use crate::limits::MAX_VOLUME_BLOCKS;

/// Names an entity. A host must never give the id of a removed entity to another; a player
/// who joins again may have their old one.
///
/// Scripts see it as a signed decimal number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntityId(pub u64);

impl std::fmt::Display for EntityId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.cast_signed().fmt(f)
    }
}

/// What every entity has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntityInfo {
    /// Its type.
    pub kind: EntityType,
    /// Its dimension.
    pub dimension: DimensionId,
    /// Where its feet are.
    pub location: Vec3,
}

impl EntityInfo {
    /// Where its eyes are.
    pub fn head(&self) -> Vec3 {
        self.location + Vec3::new(0.0, self.kind.eye_height().into(), 0.0)
    }

    /// Whether its hitbox is loaded, and clear of the blocks that stop entities.
    pub(crate) fn fits(&self, blocks: &dyn Blocks) -> bool {
        let Aabb { min, max } = self.hitbox();
        let cells = BlockBox::between(min.block(), max.map(f64::next_down).block());
        let is_clear = |pos| {
            let block = blocks.block(BlockAt { dimension: self.dimension, pos });
            block.is_some_and(|block| !block.block_type().has_collision())
        };
        cells.volume() <= MAX_VOLUME_BLOCKS && cells.positions().all(is_clear)
    }

    /// The space that it takes up.
    pub fn hitbox(&self) -> Aabb {
        let (half, height) = (f64::from(self.kind.width()) / 2.0, f64::from(self.kind.height()));
        Aabb {
            min: self.location - Vec3::new(half, 0.0, half),
            max: self.location + Vec3::new(half, height, half),
        }
    }
}

/// Adds entities to a world and takes them out.
pub trait Lifecycle {
    /// Adds an entity at full health, or gives `None` if the world has no room for it.
    fn spawn(&mut self, entity: EntityInfo) -> Option<EntityId>;

    /// Takes an entity out.
    fn despawn(&mut self, id: EntityId);

    /// The entities whose time is up, such as old corpses. The bridge asks once a tick, and removes
    /// each through the pipeline.
    fn take_expired(&mut self) -> Vec<EntityId> {
        Vec::new()
    }
}

/// Reads how entities stand and move.
pub trait Motion {
    /// Where an entity looks.
    fn rotation(&self, id: EntityId) -> Rotation;

    /// An entity's velocity, in blocks a tick.
    fn velocity(&self, id: EntityId) -> Vec3;
}

/// Moves entities.
pub trait MotionMut: Motion {
    /// Puts an entity somewhere else.
    fn teleport(&mut self, id: EntityId, dimension: DimensionId, location: Vec3);

    /// Turns an entity.
    fn set_rotation(&mut self, id: EntityId, rotation: Rotation);

    /// Sets an entity's velocity.
    fn set_velocity(&mut self, id: EntityId, velocity: Vec3);
}
