//! The first block along a line.

use crate::api::binding::block_filter::BlockFilter;
use crate::api::members::entity::motion::{Horizontal, view_direction};
use crate::api::members::prelude::*;
use crate::api::members::world::dimension::describe;
use crate::host::catalog::{BlockShape, Permutation};
use crate::host::{BlockAt, BlockPos, DimensionId, Direction, EntityId, Vec3};
use crate::limits::MAX_RAY_BLOCKS;

#[derive(Default)]
struct Options {
    filter: BlockFilter,
    liquids: Option<bool>,
    passables: Option<bool>,
    max_distance: Option<f32>,
}

from_script!(Options as "BlockRaycastOptions", |cx, value| Ok(Self {
    filter: cx.read(value)?,
    liquids: cx.field(value, "includeLiquidBlocks")?,
    passables: cx.field(value, "includePassableBlocks")?,
    max_distance: cx.field(value, "maxDistance")?,
}));

impl Options {
    #[inline]
    fn stop_at(&self, block: &Permutation) -> bool {
        let counts = match block.block_type().definition().shape {
            BlockShape::Air => false,
            BlockShape::Liquid => self.liquids == Some(true) && self.passables != Some(false),
            BlockShape::Passable => self.passables != Some(false),
            BlockShape::Partial | BlockShape::Solid => true,
        };
        counts && self.filter.admits(block)
    }
}

struct Hit {
    block: BlockAt,
    face: Direction,
    point: Vec3,
}

// As in the game, the place on a face wraps to 0 on a block's far sides.
into_script!(Hit, |Hit { block, face, point }, call| call.object(&[
    ("faceLocation", call.value(point.map(|part| f64::from(part as f32).rem_euclid(1.0).abs()))?),
    ("face", call.value(face)?),
    ("block", call.value(block)?),
]));

pub(crate) fn register(members: &mut Members) {
    members
        .class("Dimension")
        .add("getBlockFromRay", from_ray)
        .add("getBlockAbove", vertical(1.0))
        .add("getBlockBelow", vertical(-1.0))
        .add("getTopmostBlock", topmost);
    members.class("Entity").add("getBlockFromViewDirection", looked_at);
}

/// Unlike `getBlockAbove`, it passes through the liquid that it starts in.
fn from_ray(
    call: &mut Call,
    dimension: DimensionId,
    origin: Vec3,
    direction: Vec3,
    options: Option<Options>,
) -> Result<Option<Hit>> {
    cast(call, dimension, origin, direction, options, true)
}

/// The reach counts the blocks stepped through after the first, so diagonal rays fall short.
fn cast(
    call: &mut Call,
    dimension: DimensionId,
    origin: Vec3,
    direction: Vec3,
    options: Option<Options>,
    leaves_liquid: bool,
) -> Result<Option<Hit>> {
    let (blocks, heights) =
        (call.world().blocks().needs("Blocks")?, describe(call, dimension)?.heights);
    let options = options.unwrap_or_default();
    let steps =
        options.max_distance.map_or(MAX_RAY_BLOCKS, |reach| MAX_RAY_BLOCKS.min(reach as usize));
    let mut previous = None;
    for crossing in origin.crossings(direction).take(steps + 1) {
        let at = BlockAt { dimension, pos: crossing.pos };
        match blocks.block(at) {
            Some(block)
                if leaves_liquid && previous.is_none() && block.block_type().is_liquid() =>
            {
                previous = Some(at.pos);
            }
            Some(block) if options.stop_at(&block) => {
                let travel =
                    previous.map_or(direction, |from: BlockPos| at.pos.corner() - from.corner());
                let point = origin + direction * crossing.distance;
                return Ok(Some(Hit { block: at, face: Direction::met_by(travel), point }));
            }
            None if heights.contains(&at.pos.y) => break,
            None if (at.pos.y < heights.start) != (direction.y > 0.0) => break,
            _ => previous = Some(at.pos),
        }
    }
    Ok(None)
}

fn vertical(
    rise: f64,
) -> impl Fn(&mut Call, DimensionId, Vec3, Option<Options>) -> Result<Option<BlockAt>> {
    move |call, dimension, origin, options| {
        Ok(cast(call, dimension, origin, Vec3::new(0.0, rise, 0.0), options, false)?
            .map(|hit| hit.block))
    }
}

fn topmost(
    call: &mut Call,
    dimension: DimensionId,
    Horizontal { x, z }: Horizontal,
    from: Option<f32>,
) -> Result<Option<BlockAt>> {
    let top = f64::from(describe(call, dimension)?.heights.end);
    let origin = Vec3::new(x.into(), from.map_or(top, |from| top.min(from.into())), z.into());
    let solid = Options { passables: Some(false), ..Options::default() };
    vertical(-1.0)(call, dimension, origin, Some(solid))
}

fn looked_at(call: &mut Call, id: EntityId, options: Option<Options>) -> Result<Option<Hit>> {
    let entity = call.entity(id)?;
    from_ray(call, entity.dimension, entity.head(), view_direction(call, id)?, options)
}
