//! Where an entity is, where it looks, and how it moves. Nothing here simulates physics.

use crate::api::members::prelude::*;
use crate::host::{DimensionId, EntityId, Motion, Rotation, Vec3};
use crate::ops::{Facing, Teleport};

from_script!(Rotation as "Vector2", |cx, value| {
    let object = cx.interface(value)?;
    Ok(Self::new(cx.field(object, "x")?, cx.field(object, "y")?))
});

into_script!(Rotation, |Rotation { pitch, yaw }, call| {
    call.object(&[("y", call.value(yaw)?), ("x", call.value(pitch)?)])
});

interface! {
    pub(crate) struct Horizontal as "VectorXZ" { x: f32 = "x", z: f32 = "z" }
}

interface! {
    #[derive(Default)]
    struct TeleportOptions as "TeleportOptions" {
        check_for_blocks: Option<bool> = "checkForBlocks",
        dimension: Option<DimensionId> = "dimension",
        facing: Option<Vec3> = "facingLocation",
        keep_velocity: Option<bool> = "keepVelocity",
        rotation: Option<Rotation> = "rotation",
    }
}

pub(crate) fn register(members: &mut Members) {
    members
        .class("Entity")
        .add("getAABB", bounding_box)
        .add("getHeadLocation", |call: &mut Call, id: EntityId| Ok(call.entity(id)?.head()))
        .add("getRotation", |call: &mut Call, id: EntityId| Ok(motion(call)?.rotation(id)))
        .add("getViewDirection", |call: &mut Call, id: EntityId| view_direction(call, id))
        .add("setRotation", turn)
        .add("lookAt", |call: &mut Call, id: EntityId, target: Vec3| {
            turn(call, id, Rotation::towards(target - call.entity(id)?.head()))
        })
        .add("getVelocity", |call: &mut Call, id: EntityId| Ok(motion(call)?.velocity(id)))
        .add("clearVelocity", |call: &mut Call, id: EntityId| {
            set_velocity(call, id, Vec3::default())
        })
        .add("applyImpulse", push)
        .add("applyKnockback", |call: &mut Call, id: EntityId, force: Horizontal, lift: f32| {
            push(call, id, Vec3::new(force.x.into(), lift.into(), force.z.into()))
        })
        .add("tryTeleport", |call: &mut Call, id: EntityId, to: Vec3, options| {
            match teleport(call, id, to, options)? {
                Err(OpError::OutsideWorld(_)) => Ok(false),
                moved => Ok(moved?),
            }
        })
        .add("teleport", |call: &mut Call, id: EntityId, to: Vec3, options| {
            Ok(teleport(call, id, to, options)?.map(drop)?)
        });
}

fn motion<'a>(call: &'a Call) -> Result<&'a dyn Motion> {
    Ok(call.world().motion().needs("Motion")?)
}

/// Rounded as the game's is, so that looking due west gives a `z` that no ray can drift along.
pub(crate) fn view_direction(call: &Call, id: EntityId) -> Result<Vec3> {
    let direction = motion(call)?.rotation(id).direction();
    Ok(direction.map(|part| if part.abs() < 1e-9 { 0.0 } else { f64::from(part as f32) }))
}

fn bounding_box(call: &mut Call, id: EntityId) -> Result<Value> {
    let hitbox = call.entity(id)?.hitbox();
    let extent = (hitbox.max - hitbox.min) * 0.5;
    call.object(&[("extent", call.value(extent)?), ("center", call.value(hitbox.min + extent)?)])
}

pub(crate) fn turn(call: &mut Call, id: EntityId, rotation: Rotation) -> Result<()> {
    Ok(call.ops()?.set_rotation(id, rotation)?)
}

pub(crate) fn set_velocity(call: &mut Call, id: EntityId, velocity: Vec3) -> Result<()> {
    Ok(call.ops()?.set_velocity(id, velocity)?)
}

fn push(call: &mut Call, id: EntityId, impulse: Vec3) -> Result<()> {
    set_velocity(call, id, motion(call)?.velocity(id) + impulse)
}

fn teleport(
    call: &mut Call,
    id: EntityId,
    location: Vec3,
    options: Option<TeleportOptions>,
) -> Result<Result<bool, OpError>> {
    let options = options.unwrap_or_default();
    let to = Teleport {
        dimension: options.dimension.unwrap_or(call.entity(id)?.dimension),
        location,
        facing: options.facing.map(Facing::Point).or(options.rotation.map(Facing::Along)),
        checks_for_blocks: options.check_for_blocks == Some(true),
        keeps_velocity: options.keep_velocity == Some(true),
    };
    Ok(call.ops()?.teleport(id, to))
}
