//! The state that the game keeps with a world, and that the bridge keeps here for the host.
//!
//! Only [`ops`](crate::ops) writes to it. What lasts is saved in the host's
//! [`Storage`](crate::host::Storage), as the records of `records.rs`.

mod block_ticks;
pub(crate) mod format;
mod records;
mod schedule;
mod structures;
mod ticking_areas;

pub(crate) use records::Saving;
use rustc_hash::FxHashMap;
pub(crate) use schedule::{Due, Schedule, ScheduledFunction};
pub(crate) use structures::{SaveMode, StoredStructure, StructureSource, Structures};
pub(crate) use ticking_areas::{AreaOwner, ChunkArea, TickingArea, TickingAreas, chunk_of};

use crate::host::{EntityId, Name, Screen};
use crate::quota::Quota;

#[derive(Default)]
pub(crate) struct WorldState {
    pub structures: Structures,
    pub ticking_areas: TickingAreas,
    pub schedule: Schedule,
    pub block_ticks: block_ticks::BlockTicks,
    /// Only players whose screen has been changed have an entry.
    pub screens: FxHashMap<EntityId, Screen>,
    /// The entities that may have a timer or a sensor. It is only an index, and is not saved.
    pub ticking_entities: std::collections::BTreeSet<EntityId>,
    /// Bounds the tags, name tags and scores in the host's world.
    pub label_quota: Quota,
    /// The ids of the loaded packs, under which their dynamic properties are stored.
    pub pack_ids: Vec<Name>,
    pub unsaved: records::Unsaved,
    /// Whether it has been read from the host's storage. Until then nothing is written there.
    pub is_restored: bool,
}

impl WorldState {
    pub fn screen(&self, player: EntityId) -> Screen {
        self.screens.get(&player).cloned().unwrap_or_default()
    }
}
