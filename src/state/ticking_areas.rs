//! The chunks that packs and commands want to stay loaded.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::host::{BlockBox, BlockPos, DimensionId, DimensionInfo, Name};
use crate::limits::{MAX_COMMAND_AREA_CHUNKS, MAX_COMMAND_TICKING_AREAS, MAX_TICKING_CHUNKS};

/// All ticking areas, oldest first.
#[derive(Default)]
pub(crate) struct TickingAreas(pub Vec<TickingArea>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct TickingArea {
    pub owner: AreaOwner,
    pub name: Name,
    pub area: ChunkArea,
}

/// As in the game, each owner has its own names and limits, and cannot see the areas of another.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum AreaOwner {
    /// `/tickingarea`.
    Commands,
    /// The `TickingAreaManager` of the pack with this id.
    Pack(Name),
}

/// A rectangle of whole chunks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChunkArea {
    pub dimension: DimensionId,
    /// In chunk coordinates, at height 0.
    pub chunks: BlockBox,
}

/// The coordinates of a block's chunk, at height 0.
pub(crate) fn chunk_of(pos: BlockPos) -> BlockPos {
    BlockPos::new(pos.x >> 4, 0, pos.z >> 4)
}

impl ChunkArea {
    /// The chunks that hold two opposite corners, and all between.
    pub fn between(dimension: DimensionId, from: BlockPos, to: BlockPos) -> Self {
        Self { dimension, chunks: BlockBox::between(chunk_of(from), chunk_of(to)) }
    }

    /// The same in block coordinates, from the bottom of the dimension to its top.
    pub fn blocks(self, DimensionInfo { heights, .. }: &DimensionInfo) -> BlockBox {
        let BlockBox { min, max } = self.chunks;
        BlockBox {
            min: BlockPos::new(min.x << 4, heights.start, min.z << 4),
            max: BlockPos::new(max.x << 4 | 15, heights.end, max.z << 4 | 15),
        }
    }
}

impl TickingAreas {
    pub fn of(&self, owner: &AreaOwner) -> impl Iterator<Item = &TickingArea> {
        self.0.iter().filter(move |area| area.owner == *owner)
    }

    pub fn find(&self, owner: &AreaOwner, name: &str) -> Option<&TickingArea> {
        self.0.iter().find(|area| area.owner == *owner && area.name == name)
    }

    /// The chunks of an owner's areas and of `added`. Chunks that several share count once.
    pub fn chunk_count(&self, owner: &AreaOwner, added: Option<ChunkArea>) -> usize {
        let areas = self.of(owner).map(|own| own.area).chain(added);
        let chunks =
            areas.flat_map(|area| area.chunks.positions().map(move |at| (area.dimension, at)));
        chunks.collect::<FxHashSet<_>>().len()
    }

    /// Whether the game would let `owner` add `area`.
    pub fn has_room(&self, owner: &AreaOwner, area: ChunkArea) -> bool {
        match owner {
            AreaOwner::Commands => {
                area.chunks.volume() <= MAX_COMMAND_AREA_CHUNKS
                    && self.of(owner).count() < MAX_COMMAND_TICKING_AREAS
            }
            AreaOwner::Pack(_) => {
                area.chunks.volume() <= MAX_TICKING_CHUNKS as u64
                    && self.chunk_count(owner, Some(area)) <= MAX_TICKING_CHUNKS
            }
        }
    }
}
