//! Work on many blocks at once. No guard can stop these writes.

use super::{block_at, drops, writes};
use crate::host::catalog::Permutation;
use crate::host::{BlockAt, BlockPos, DimensionId, GameRule, WorldMut};
use crate::pipeline::{ChangeLog, Stages};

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
        block_at(world, at).is_ok_and(|old| old != *block && replaces(&old))
            && writes::set_block(world, log, at, block.clone()).is_some()
    };
    positions.filter(changes).collect()
}

/// Leaves air where a block was, and drops what it held and what it gives a bare hand. Says whether
/// there was anything to destroy.
pub(crate) fn destroy(stages: &mut Stages<'_>, at: BlockAt) -> bool {
    let found = block_at(stages.world, at).ok();
    let Some(block) = found.filter(|block| !block.block_type().is_air()) else { return false };
    let mut stacks = drops::contents(stages.world, at);
    if GameRule::DoTileDrops.is_on(stages.world) {
        let (random, resources) = stages.random_and_resources();
        stacks.extend(drops::roll(&block, None, resources, random));
    }
    writes::set_block(stages.world, stages.pipeline.log(), at, Permutation::air());
    drops::scatter(stages.world, stages.pipeline.log(), at, stacks);
    true
}
