//! The blocks of a world.

use super::BlockAt;
use super::catalog::Permutation;

/// Reads blocks.
pub trait Blocks {
    /// The block at a place, or `None` where the world is not loaded or has no such height.
    fn block(&self, at: BlockAt) -> Option<Permutation>;
}

/// Writes blocks.
pub trait BlocksMut: Blocks {
    /// Replaces a block that [`Blocks::block`] finds.
    fn set_block(&mut self, at: BlockAt, block: Permutation);
}
