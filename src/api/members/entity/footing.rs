//! The blocks that an entity stands on.

use crate::api::binding::block_filter::BlockFilter;
use crate::api::members::prelude::*;
use crate::host::catalog::{BlockType, bare};
use crate::host::{BlockAt, BlockBox, BlockPos, EntityId, Flag};

interface! {
    struct Options as "GetBlocksStandingOnOptions" {
        filter: Option<BlockFilter> = "blockFilter",
        ignores_thin: Option<bool> = "ignoreThinBlocks",
    }
}

pub(crate) fn register(members: &mut Members) {
    members.class("Entity").add("getAllBlocksStandingOn", standing_on).add(
        "getBlockStandingOn",
        |call: &mut Call, id: EntityId, options: Option<Options>| {
            Ok(standing_on(call, id, options)?.first().copied())
        },
    );
}

/// Whether it is at most 0.2 of a block high.
fn is_thin(kind: &BlockType) -> bool {
    let id = bare(&kind.definition().id);
    ["carpet", "trapdoor", "_repeater", "_comparator", "waterlily"]
        .iter()
        .any(|end| id.ends_with(end))
}

/// The one nearest to the entity's centre comes first.
fn standing_on(call: &mut Call, id: EntityId, options: Option<Options>) -> Result<Vec<BlockAt>> {
    let (entity, blocks) = (call.entity(id)?, call.world().blocks().needs("Blocks")?);
    let is_in_the_air = |flag| call.world().states().is_some_and(|states| states.flag(id, flag));
    if [Flag::Flying, Flag::Jumping, Flag::Gliding].into_iter().any(is_in_the_air) {
        return Ok(Vec::new());
    }
    let (filter, ignores_thin) = options.map_or_default(|it| (it.filter, it.ignores_thin));
    let footing = |pos: BlockPos| {
        let solid = |depth: i32| {
            let at = BlockAt { dimension: entity.dimension, pos: pos.offset(0, -depth, 0) };
            blocks.block(at).filter(|block| block.block_type().has_collision()).map(|it| (at, it))
        };
        // Feet that are above the floor of their own cell stand on what is in it, or on nothing.
        let is_on_floor = entity.location.y == f64::from(pos.y);
        let (at, block) = match solid(0) {
            Some((_, block)) if is_thin(block.block_type()) && ignores_thin == Some(true) => {
                solid(1)
            }
            Some(found) if is_thin(found.1.block_type()) || !is_on_floor => Some(found),
            _ => solid(1).filter(|_| is_on_floor),
        }?;
        filter.as_ref().is_none_or(|filter| filter.admits(&block)).then_some(at)
    };
    let (hitbox, y) = (entity.hitbox(), entity.location.block().y);
    let [min, max] =
        [hitbox.min, hitbox.max.map(f64::next_down)].map(|it| BlockPos { y, ..it.block() });
    let mut found: Vec<_> = BlockBox::between(min, max).positions().filter_map(footing).collect();
    let distance = |at: &BlockAt| (BlockPos { y, ..at.pos }.center() - entity.location).length();
    found.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    Ok(found)
}
