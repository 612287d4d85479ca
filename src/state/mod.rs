//! The state that the game keeps with a world, and that the bridge keeps here for the host.
//!
//! Only [`ops`](crate::ops) writes to it.

mod schedule;
mod structures;
mod ticking_areas;

use rustc_hash::FxHashMap;
pub(crate) use schedule::{Due, Schedule, ScheduledFunction};
pub(crate) use structures::{StoredStructure, StructureSource, Structures};
pub(crate) use ticking_areas::{AreaOwner, ChunkArea, TickingArea, TickingAreas, chunk_of};

use crate::host::{EntityId, Screen};
use crate::quota::Quota;

#[derive(Default)]
pub(crate) struct WorldState {
    pub structures: Structures,
    pub ticking_areas: TickingAreas,
    pub schedule: Schedule,
    /// Only players whose screen has been changed have an entry.
    pub screens: FxHashMap<EntityId, Screen>,
    /// Bounds the tags, name tags and scores in the host's world.
    pub label_quota: Quota,
}

impl WorldState {
    pub fn screen(&self, player: EntityId) -> Screen {
        self.screens.get(&player).cloned().unwrap_or_default()
    }
}
