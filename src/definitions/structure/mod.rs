//! Structures: copies of a piece of a world, and the files that hold them.

mod file;
mod nbt;
mod saved;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use self::saved::{EntityState, Growth};
use crate::host::catalog::{EntityType, Permutation};
use crate::host::*;
use crate::limits::MAX_STRUCTURE_SIZE;

/// Blocks and entities, at places counted from its lowest corner.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Structure {
    pub size: BlockPos,
    /// In the order of [`BlockBox::positions`]. `None` leaves the world's block alone.
    #[serde(serialize_with = "saved::write_blocks", deserialize_with = "saved::read_blocks")]
    pub blocks: Vec<Option<Permutation>>,
    pub contents: BTreeMap<BlockPos, Contents>,
    pub entities: Vec<SavedEntity>,
}

/// What a block has besides its permutation.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Contents {
    pub waterlogged: bool,
    pub sign: Option<Sign>,
    pub stacks: Vec<Option<ItemStack>>,
    pub fluid_color: Option<[f32; 4]>,
    pub payload: Option<Payload>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedEntity {
    pub kind: EntityType,
    pub location: Vec3,
    pub name_tag: Name,
    pub tags: Vec<Name>,
    pub inventory: Vec<Option<ItemStack>>,
    pub dropped: Option<ItemStack>,
    pub state: EntityState,
}

impl Structure {
    /// An id with the namespace that the game gives one that has none.
    pub fn full_id(id: Name) -> Name {
        if id.contains(':') { id } else { format!("mystructure:{id}").into() }
    }

    /// Whether the game saves a structure of this size.
    pub fn can_span(size: BlockPos) -> bool {
        let [x, y, z] = MAX_STRUCTURE_SIZE;
        BlockBox::between(BlockPos::new(1, 1, 1), BlockPos::new(x, y, z)).contains(size)
    }

    /// One with no blocks. Each side is at least 1, and the caller limits the volume.
    pub fn empty(size: BlockPos) -> Self {
        let blocks = vec![None; bounds(size).volume() as usize];
        Self { size, blocks, contents: BTreeMap::new(), entities: Vec::new() }
    }

    pub fn size(&self) -> BlockPos {
        self.size
    }

    pub fn volume(&self) -> u64 {
        self.blocks.len() as u64
    }

    fn index(&self, pos: BlockPos) -> Option<usize> {
        let index = || ((pos.y * self.size.z + pos.z) * self.size.x + pos.x) as usize;
        bounds(self.size).contains(pos).then(index)
    }

    /// The block at a place and whether it is waterlogged; `None` outside the structure.
    pub fn block(&self, pos: BlockPos) -> Option<(Option<Permutation>, bool)> {
        let waterlogged = self.contents.get(&pos).is_some_and(|contents| contents.waterlogged);
        Some((self.blocks[self.index(pos)?].clone(), waterlogged))
    }

    /// Replaces a block; `None` outside the structure.
    pub fn set_block(
        &mut self,
        pos: BlockPos,
        block: Option<Permutation>,
        waterlogged: bool,
    ) -> Option<()> {
        self.store(pos, block, Contents { waterlogged, ..Contents::default() })
    }

    pub fn store(
        &mut self,
        pos: BlockPos,
        block: Option<Permutation>,
        contents: Contents,
    ) -> Option<()> {
        let index = self.index(pos)?;
        self.blocks[index] = block;
        if contents == Contents::default() {
            self.contents.remove(&pos);
        } else {
            self.contents.insert(pos, contents);
        }
        Some(())
    }
}

pub(crate) fn bounds(size: BlockPos) -> BlockBox {
    BlockBox { min: BlockPos::default(), max: size.offset(-1, -1, -1) }
}
