//! Work on many blocks at once. No guard can stop these writes.

use super::writes;
use crate::host::catalog::Permutation;
use crate::host::{BlockAt, BlockPos, DimensionId, WorldMut};
use crate::pipeline::ChangeLog;

/// Puts `block` wherever the world has a block that `replaces` accepts, and gives the places that
/// changed. The caller keeps to [`MAX_VOLUME_BLOCKS`](crate::limits::MAX_VOLUME_BLOCKS).
pub(crate) fn fill(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    dimension: DimensionId,
    positions: impl Iterator<Item = BlockPos>,
    block: &Permutation,
    replaces: impl Fn(&Permutation) -> bool,
) -> Vec<BlockPos> {
    let changes = |&pos: &BlockPos| {
        let at = BlockAt { dimension, pos };
        let old = world.blocks().and_then(|blocks| blocks.block(at));
        old.is_some_and(|old| old != *block && replaces(&old))
            && writes::set_block(world, log, at, block.clone()).is_some()
    };
    positions.filter(changes).collect()
}
