//! Filling and searching a volume of a dimension.

use rustc_hash::FxHashSet;

use super::volume::{End, Volume, rank};
use crate::api::binding::block_filter::BlockFilter;
use crate::api::members::prelude::*;
use crate::host::catalog::{BlockType, Permutation};
use crate::host::{BlockAt, BlockBox, BlockPos, DimensionId, Vec3};
use crate::state::chunk_of;

interface! {
    #[derive(Default)]
    struct FillOptions as "BlockFillOptions" {
        filter: Option<BlockFilter> = "blockFilter",
        allows_unloaded: Option<bool> = "ignoreChunkBoundErrors",
    }
}

struct Query {
    filter: BlockFilter,
    closest: Option<u32>,
    farthest: Option<u32>,
    origin: Option<Vec3>,
}

from_script!(Query as "BlockQueryOptions", |cx, value| Ok(Self {
    filter: cx.read(value)?,
    closest: cx.field(value, "closest")?,
    farthest: cx.field(value, "farthest")?,
    origin: cx.field(value, "location")?,
}));

pub(crate) fn register(members: &mut Members) {
    members
        .class("Dimension")
        .add("fillBlocks", fill)
        .add("getBlocks", get_blocks)
        .add("containsBlock", contains_block)
        .add("isChunkLoaded", |call: &mut Call, dimension: DimensionId, at: Vec3| {
            is_loaded(call, dimension, chunk_of(at.block()))
        });
}

pub(crate) fn is_loaded(call: &Call, dimension: DimensionId, chunk: BlockPos) -> Result<bool> {
    call.world().blocks().needs("Blocks")?;
    Ok(dimension.is_loaded_at(BlockPos::new(chunk.x << 4, 0, chunk.z << 4).corner(), call.world()))
}

/// The places in a volume, once it is known to be within the limit and, unless that is waived, loaded.
fn places(
    call: &Call,
    dimension: DimensionId,
    volume: Volume,
    allows_unloaded: Option<bool>,
) -> Result<impl Iterator<Item = BlockPos> + use<>> {
    let places = volume.clone().walk()?;
    if allows_unloaded == Some(true) {
        return Ok(places);
    }
    let chunks: FxHashSet<_> = match volume {
        Volume::Between([from, to]) => {
            BlockBox::between(chunk_of(from), chunk_of(to)).positions().collect()
        }
        list => list.walk()?.map(chunk_of).collect(),
    };
    let mut unloaded = 0;
    for &chunk in &chunks {
        if !is_loaded(call, dimension, chunk)? {
            super::basics::note_unloaded(call, BlockPos::new(chunk.x << 4, 0, chunk.z << 4));
            unloaded += 1;
        }
    }
    if unloaded > 0 {
        let total = chunks.len();
        let message =
            format!("Block Volume contains ({unloaded}) unloaded chunk(s) out of ({total}).");
        return Err(Throw::new("UnloadedChunksError", message));
    }
    Ok(places)
}

fn fill(
    call: &mut Call,
    dimension: DimensionId,
    volume: Volume,
    block: Either<Text, Either<Permutation, Native<BlockType>>>,
    options: Option<FillOptions>,
) -> Result<Volume> {
    let block = match block {
        Either::Left(id) => {
            call.catalog().block_by_any_name(&id).map(Permutation::from).ok_or_else(|| {
                Throw::error(format!(
                    "Dimension.fillBlocks: Could not resolve passed in block [{id}]."
                ))
            })?
        }
        Either::Right(Either::Left(block)) => block,
        Either::Right(Either::Right(kind)) => BlockType::clone(&kind).into(),
    };
    let FillOptions { filter, allows_unloaded } = options.unwrap_or_default();
    let (places, filter) =
        (places(call, dimension, volume, allows_unloaded)?, filter.unwrap_or_default());
    let changed = call.ops()?.fill(dimension, places, &block, |old| filter.admits(old))?;
    Ok(changed.into_iter().collect())
}

fn matching(
    call: &Call,
    dimension: DimensionId,
    volume: Volume,
    filter: BlockFilter,
    allows_unloaded: Option<bool>,
) -> Result<impl Iterator<Item = BlockPos>> {
    let blocks = call.world().blocks().needs("Blocks")?;
    Ok(places(call, dimension, volume, allows_unloaded)?.filter(move |&pos| {
        blocks.block(BlockAt { dimension, pos }).is_some_and(|block| filter.admits(&block))
    }))
}

fn contains_block(
    call: &mut Call,
    dimension: DimensionId,
    volume: Volume,
    filter: BlockFilter,
    allows_unloaded: Option<bool>,
) -> Result<bool> {
    Ok(matching(call, dimension, volume, filter, allows_unloaded)?.next().is_some())
}

fn get_blocks(
    call: &mut Call,
    dimension: DimensionId,
    volume: Volume,
    Query { filter, closest, farthest, origin }: Query,
    allows_unloaded: Option<bool>,
) -> Result<Volume> {
    let found = matching(call, dimension, volume, filter, allows_unloaded)?;
    let ranked = match (closest, farthest, origin) {
        (None, None, _) => return Ok(found.collect()),
        (Some(count @ 1..), None, Some(origin)) => rank(found, End::Closest, count, origin),
        (None, Some(count @ 1..), Some(origin)) => rank(found, End::Farthest, count, origin),
        _ => {
            let rule = "Give either 'closest' or 'farthest', above 0, together with 'location'.";
            return Err(Throw::invalid_value(1, rule));
        }
    };
    Ok(ranked.into_iter().collect())
}
