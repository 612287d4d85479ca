//! `Block`, and the `Dimension` methods that get and set one.

use crate::api::members::prelude::*;
use crate::api::members::world::dimension::describe;
use crate::host::catalog::{BlockType, Permutation};
use crate::host::{BlockAt, BlockPos, Blocks, DimensionId, Direction, Light, Vec3};

type Kind = Either<Text, Native<BlockType>>;

const NEIGHBOURS: [(&str, Direction); 6] = [
    ("above", Direction::Up),
    ("below", Direction::Down),
    ("north", Direction::North),
    ("south", Direction::South),
    ("east", Direction::East),
    ("west", Direction::West),
];

pub(crate) fn register(members: &mut Members) {
    members
        .class("Dimension")
        .add("getBlock", |call: &mut Call, dimension: DimensionId, at: Vec3| {
            find(call, BlockAt { dimension, pos: at.block() })
        })
        .add("setBlockType", |call: &mut Call, dimension: DimensionId, at: Vec3, kind: Kind| {
            set_type(call, BlockAt { dimension, pos: at.block() }, kind)
        })
        .add("setBlockPermutation", |call: &mut Call, dimension: DimensionId, at: Vec3, block| {
            write(call, BlockAt { dimension, pos: at.block() }, block)
        })
        .add("getBiome", |call: &mut Call, dimension: DimensionId, at: Vec3| {
            let at = BlockAt { dimension, pos: at.block() };
            Ok(loaded(call, at)?.biome(at).needs("Blocks::biome")?)
        })
        .add("getGeneratedStructures", |call: &mut Call, dimension: DimensionId, at: Vec3| {
            let at = BlockAt { dimension, pos: at.block() };
            Ok(loaded(call, at)?.generated_structures(at).needs("Blocks::generated_structures")?)
        })
        .add("getLightLevel", |call: &mut Call, dimension: DimensionId, at: Vec3| {
            Ok(light(call, BlockAt { dimension, pos: at.block() })?.total)
        })
        .add("getSkyLightLevel", |call: &mut Call, dimension: DimensionId, at: Vec3| {
            Ok(light(call, BlockAt { dimension, pos: at.block() })?.sky)
        });
    members
        .class("Block")
        .add("dimension", |_: &mut Call, at: BlockAt| Ok(at.dimension))
        .add("location", |_: &mut Call, at: BlockAt| Ok(at.pos))
        .add("x", |_: &mut Call, at: BlockAt| Ok(at.pos.x))
        .add("y", |_: &mut Call, at: BlockAt| Ok(at.pos.y))
        .add("z", |_: &mut Call, at: BlockAt| Ok(at.pos.z))
        .add("isValid", |call: &mut Call, at: BlockAt| Ok(read(call, at).is_ok()))
        .add("isAir", |call: &mut Call, at: BlockAt| Ok(read(call, at)?.block_type().is_air()))
        .add("typeId", |call: &mut Call, at: BlockAt| {
            call.value(&read(call, at)?.block_type().definition().id)
        })
        .add("setType", set_type)
        .add("setPermutation", write)
        .add("center", |_: &mut Call, at: BlockAt| Ok(at.pos.center()))
        .add("bottomCenter", |_: &mut Call, at: BlockAt| Ok(at.pos.floor_center()))
        .add("offset", |call: &mut Call, at: BlockAt, by: Vec3| find(call, at.offset(by.block())))
        .add("getLightLevel", |call: &mut Call, at: BlockAt| Ok(light(call, at)?.total))
        .add("getSkyLightLevel", |call: &mut Call, at: BlockAt| Ok(light(call, at)?.sky))
        .add("getRedstonePower", |call: &mut Call, at: BlockAt| {
            Ok(loaded(call, at)?.redstone_power(at))
        })
        .add("isWaterlogged", is_waterlogged)
        .add("setWaterlogged", set_waterlogged);
    for (name, direction) in NEIGHBOURS {
        members.add(name, move |call: &mut Call, at: BlockAt, steps: Option<i32>| {
            find(call, BlockAt { pos: at.pos.step(direction, steps.unwrap_or(1)), ..at })
        });
    }
}

receiver!(BlockAt);

fn is_within_heights(call: &Call, at: BlockAt) -> Result<bool> {
    Ok(describe(call, at.dimension)?.heights.contains(&at.pos.y))
}

#[cold]
pub(super) fn note_unloaded(call: &Call, pos: BlockPos) {
    call.cx.script.session.last_unloaded.set(Some(pos));
}

/// Throws unless the chunk of a place is loaded.
pub(crate) fn require_loaded(call: &Call, dimension: DimensionId, location: Vec3) -> Result<()> {
    if dimension.is_loaded_at(location, call.world()) {
        return Ok(());
    }
    note_unloaded(call, location.block());
    Err(Throw::unloaded(location))
}

/// Why there is no block at a place.
#[cold]
fn missing(call: &Call, at: BlockAt) -> Throw {
    match is_within_heights(call, at) {
        Ok(true) => {
            note_unloaded(call, at.pos);
            Throw::unloaded(at.pos.corner())
        }
        _ => Throw::outside_the_world("", at.pos.corner()),
    }
}

#[inline]
pub(crate) fn read(call: &Call, at: BlockAt) -> Result<Permutation> {
    match call.world().blocks().needs("Blocks")?.block(at) {
        Some(block) => Ok(block),
        None => on_the_roof(call, at).ok_or_else(|| missing(call, at)),
    }
}

/// The game reads air at `heightRange.max`, though nothing can be put there.
#[cold]
fn on_the_roof(call: &Call, at: BlockAt) -> Option<Permutation> {
    let below = BlockAt { pos: at.pos.offset(0, -1, 0), ..at };
    let is_roof = at.pos.y == describe(call, at.dimension).ok()?.heights.end;
    call.world().blocks()?.block(below).filter(|_| is_roof).map(|_| Permutation::air())
}

/// The block at a place; `None` if it is not loaded.
pub(crate) fn find(call: &mut Call, at: BlockAt) -> Result<Option<BlockAt>> {
    match call.world().blocks().needs("Blocks")?.block(at).or_else(|| on_the_roof(call, at)) {
        Some(_) => Ok(Some(at)),
        None if is_within_heights(call, at)? => {
            note_unloaded(call, at.pos);
            Ok(None)
        }
        None => Err(missing(call, at)),
    }
}

/// As in the game, a write above or below the world does nothing.
pub(crate) fn write(call: &mut Call, at: BlockAt, block: Permutation) -> Result<()> {
    let mut ops = call.ops()?;
    ops.require(Part::Blocks)?;
    let written = ops.set_block(at, block).is_some();
    if written || !is_within_heights(call, at)? { Ok(()) } else { Err(missing(call, at)) }
}

fn set_type(call: &mut Call, at: BlockAt, kind: Kind) -> Result<()> {
    let kind = match kind {
        Either::Left(id) => call
            .catalog()
            .block_by_any_name(&id)
            .ok_or_else(|| Throw::error(format!("Block type {id} not found.")))?,
        Either::Right(kind) => BlockType::clone(&kind),
    };
    write(call, at, kind.into())
}

/// The host's blocks, once it is known to have one at this place.
fn loaded<'a>(call: &'a Call, at: BlockAt) -> Result<&'a dyn Blocks> {
    read(call, at)?;
    Ok(call.world().blocks().needs("Blocks")?)
}

fn light(call: &Call, at: BlockAt) -> Result<Light> {
    loaded(call, at)?;
    Ok(call.definitions().light(call.world(), at).needs("Blocks")?)
}

fn is_waterlogged(call: &mut Call, at: BlockAt) -> Result<bool> {
    Ok(loaded(call, at)?.is_waterlogged(at).needs("Blocks::is_waterlogged")?)
}

fn set_waterlogged(call: &mut Call, at: BlockAt, waterlogged: bool) -> Result<()> {
    if waterlogged && !read(call, at)?.block_type().can_hold_water() {
        return Err(Throw::error("Block type cannot be waterlogged."));
    }
    read(call, at)?;
    Ok(call.ops()?.set_waterlogged(at, waterlogged)?)
}
