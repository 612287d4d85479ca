//! Block storage, in sections of 16³ that exist only once something is put in them.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::undo::Journal;
use crate::host::catalog::Permutation;
use crate::host::{BlockAt, BlockPos, Savepoints};
use crate::limits::MAX_SECTIONS;

const VOLUME: usize = 16 * 16 * 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Chunks {
    sections: FxHashMap<Key, Section>,
    /// Each block that was replaced, or `None` where that made its section.
    #[serde(skip)]
    journal: Journal<(BlockAt, Option<Permutation>)>,
}

/// A section's coordinates and dimension, packed so that it hashes in two steps.
type Key = (u64, u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "SavedSection", try_from = "SavedSection")]
struct Section {
    /// Starts with air.
    palette: Vec<Permutation>,
    blocks: Box<[u16; VOLUME]>,
}

#[derive(Serialize, Deserialize)]
struct SavedSection {
    palette: Vec<Permutation>,
    /// An index into the palette, and how many blocks in a row have it.
    runs: Vec<(u16, u16)>,
}

impl From<Section> for SavedSection {
    fn from(Section { palette, blocks }: Section) -> Self {
        let runs = blocks.chunk_by(u16::eq).map(|run| (run[0], run.len() as u16));
        Self { palette, runs: runs.collect() }
    }
}

impl TryFrom<SavedSection> for Section {
    type Error = &'static str;

    fn try_from(SavedSection { palette, runs }: SavedSection) -> Result<Self, Self::Error> {
        let known = runs.into_iter().filter(|&(entry, _)| usize::from(entry) < palette.len());
        let blocks = known.flat_map(|(entry, count)| std::iter::repeat_n(entry, count.into()));
        let blocks = blocks.take(VOLUME + 1).collect::<Vec<_>>().try_into();
        Ok(Self { palette, blocks: blocks.or(Err("a section's blocks are damaged"))? })
    }
}

impl Section {
    fn empty() -> Self {
        Self { palette: vec![Permutation::air()], blocks: Box::new([0; VOLUME]) }
    }

    #[inline]
    fn get(&self, index: usize) -> Permutation {
        self.palette[usize::from(self.blocks[index])].clone()
    }

    fn set(&mut self, index: usize, block: Permutation) {
        if self.palette.len() > 2 * VOLUME {
            let old = std::mem::replace(self, Self::empty());
            (0..VOLUME).for_each(|index| self.set(index, old.get(index)));
        }
        // A reloaded pack's block can equal the old one, though the rest of its definition differs.
        let is_same = |known: &Permutation| {
            std::ptr::eq(known.block_type().definition(), block.block_type().definition())
                && *known == block
        };
        let entry = self.palette.iter().position(is_same).unwrap_or(self.palette.len());
        if entry == self.palette.len() {
            self.palette.push(block);
        }
        self.blocks[index] = entry as u16;
    }
}

/// The section of a block, and its index there.
#[inline]
fn locate(at: BlockAt) -> (Key, usize) {
    let BlockPos { x, y, z } = at.pos;
    let pair = |high: i32, low: i32| {
        u64::from(high.cast_unsigned()) << 32 | u64::from(low.cast_unsigned())
    };
    (
        (pair(x >> 4, z >> 4), pair(at.dimension.0.into(), y >> 4)),
        ((y & 15) << 8 | (z & 15) << 4 | x & 15) as usize,
    )
}

impl Chunks {
    /// Once there is no room for another section, those that do not exist count as not loaded.
    #[inline]
    pub fn get(&self, at: BlockAt) -> Option<Permutation> {
        let (key, index) = locate(at);
        match self.sections.get(&key) {
            Some(section) => Some(section.get(index)),
            None => (self.sections.len() < MAX_SECTIONS).then(Permutation::air),
        }
    }

    /// Stores a block, and gives the one that was there.
    pub fn replace(&mut self, at: BlockAt, block: Permutation) -> Permutation {
        let (key, index) = locate(at);
        self.journal.note(|| (at, self.sections.get(&key).map(|section| section.get(index))));
        let section = self.sections.entry(key).or_insert_with(Section::empty);
        let old = section.get(index);
        section.set(index, block);
        old
    }
}

impl Savepoints for Chunks {
    fn save(&mut self) {
        self.journal.save();
    }

    fn restore(&mut self) {
        for (at, old) in self.journal.restore() {
            let (key, index) = locate(at);
            match (old, self.sections.get_mut(&key)) {
                (Some(old), Some(section)) => section.set(index, old),
                _ => _ = self.sections.remove(&key),
            }
        }
    }

    fn release(&mut self) {
        self.journal.release();
    }
}
