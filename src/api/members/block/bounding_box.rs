//! `BlockBoundingBox`, and the functions on it.

use crate::api::members::prelude::*;
use crate::host::{BlockBox, BlockPos, Vec3};

/// These functions round towards zero, unlike the rest of the API.
fn truncate(point: Vec3) -> BlockPos {
    point.map(f64::trunc).block()
}

from_script!(BlockBox as "BlockBoundingBox", |cx, value| {
    let object = cx.interface(value)?;
    Ok(Self { max: truncate(cx.field(object, "max")?), min: truncate(cx.field(object, "min")?) })
});
into_script!(BlockBox, |BlockBox { min, max }, call| {
    call.object(&[("min", call.value(min)?), ("max", call.value(max)?)])
});

pub(crate) fn register(members: &mut Members) {
    members
        .class("BlockBoundingBoxUtils")
        .add("createValid", |_: &mut Call, (): (), a: Vec3, b: Vec3| {
            Ok(BlockBox::between(truncate(a), truncate(b)))
        })
        .add("isValid", |_: &mut Call, (): (), own: BlockBox| Ok(own.intersection(own).is_some()))
        .add("equals", |_: &mut Call, (): (), a: BlockBox, b: BlockBox| Ok(a == b))
        .add("expand", |_: &mut Call, (): (), a: BlockBox, b: BlockBox| Ok(a.union(b)))
        .add("getIntersection", |_: &mut Call, (): (), a: BlockBox, b: BlockBox| {
            Ok(a.intersection(b))
        })
        .add("intersects", |_: &mut Call, (): (), a: BlockBox, b: BlockBox| {
            Ok(a.intersection(b).is_some())
        })
        .add("getCenter", |_: &mut Call, (): (), own: BlockBox| {
            // With an even span, the game takes the higher of the two middle blocks.
            Ok(own.min.zip(own.max, |min, max| {
                (i64::from(min) + i64::from(max) + 1).div_euclid(2) as i32
            }))
        })
        .add("getSpan", |_: &mut Call, (): (), own: BlockBox| Ok(own.span()))
        .add("isInside", |_: &mut Call, (): (), own: BlockBox, at: Vec3| {
            Ok(own.contains(truncate(at)))
        })
        .add("dilate", |_: &mut Call, (): (), own: BlockBox, by: Vec3| {
            Ok(shift(own, by * -1.0, by))
        })
        .add("translate", |_: &mut Call, (): (), own: BlockBox, by: Vec3| Ok(shift(own, by, by)));
}

fn shift(BlockBox { min, max }: BlockBox, min_by: Vec3, max_by: Vec3) -> BlockBox {
    let moved = |corner: BlockPos, by| corner.zip(truncate(by), i32::saturating_add);
    BlockBox { min: moved(min, min_by), max: moved(max, max_by) }
}
