//! `entitySpawn`, for an entity that the host has added by itself.

use super::{NO_ENTITY, trigger_event};
use crate::host::EntityId;
use crate::pipeline::{Action, Commit, Field, Step};

/// An entity that the host has just added is new to the world, as with a mob from a spawner.
///
/// It becomes what its pack's file says, runs `minecraft:entity_spawned`, and raises `entitySpawn`.
/// For one that only comes back with its chunk, publish `entityLoad` instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawn {
    /// Which.
    pub entity: EntityId,
}

impl Spawn {
    /// The start of the life of `entity`, which is already in the world.
    pub fn new(entity: EntityId) -> Self {
        Self { entity }
    }
}

impl Action for Spawn {
    const NAME: &'static str = "entitySpawn";
    const FIELDS: &'static [Field<Self>] = &[Field::new("entity", |spawn, _| spawn.entity.into())];
    const CANCELLABLE: bool = false;

    fn commit(&self, commit: &mut Commit<'_, Self>) -> Step {
        commit.world.entity(self.entity).ok_or(NO_ENTITY)?;
        commit.ops().announce_spawn(self.entity, "Spawned");
        trigger_event::adopt_file(self.entity, commit);
        Ok(())
    }
}
