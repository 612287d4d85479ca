//! Blocks, with what they hold.

use super::Sim;
use crate::host::catalog::Permutation;
use crate::host::*;

impl Blocks for Sim {
    #[inline]
    fn block(&self, at: BlockAt) -> Option<Permutation> {
        DimensionInfo::vanilla(at.dimension)
            .filter(|dimension| dimension.heights.contains(&at.pos.y))?;
        Some(self.chunks.get(at))
    }
}

impl BlocksMut for Sim {
    fn set_block(&mut self, at: BlockAt, block: Permutation) {
        let kind = block.block_type().clone();
        if *self.chunks.replace(at, block).block_type() != kind {
            self.containers.discard(ContainerId::Block(at));
        }
    }
}
