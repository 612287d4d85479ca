//! Where an entity is, where it looks, and how it moves. Nothing here simulates physics.

use crate::actions::writes;
use crate::api::members::prelude::*;
use crate::host::{DimensionId, EntityId, EntityInfo, Motion, MotionMut, Rotation, Vec3};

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
        .add("tryTeleport", try_teleport)
        .add("teleport", |call: &mut Call, id: EntityId, to: Vec3, options| {
            try_teleport(call, id, to, options).map(drop)
        });
}

fn motion<'a>(call: &'a Call) -> Result<&'a dyn Motion> {
    call.world().motion().needs("Motion")
}

fn motion_mut<'a>(call: &'a mut Call) -> Result<&'a mut dyn MotionMut> {
    call.world_mut()?.motion_mut().needs("MotionMut")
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
    motion_mut(call).map(|motion| motion.set_rotation(id, rotation))
}

pub(crate) fn set_velocity(call: &mut Call, id: EntityId, velocity: Vec3) -> Result<()> {
    motion_mut(call).map(|motion| motion.set_velocity(id, velocity))
}

fn push(call: &mut Call, id: EntityId, impulse: Vec3) -> Result<()> {
    set_velocity(call, id, motion(call)?.velocity(id) + impulse)
}

fn try_teleport(
    call: &mut Call,
    id: EntityId,
    location: Vec3,
    options: Option<TeleportOptions>,
) -> Result<bool> {
    let (options, from) = (options.unwrap_or_default(), call.entity(id)?);
    let to =
        EntityInfo { dimension: options.dimension.unwrap_or(from.dimension), location, ..from };
    if options.check_for_blocks == Some(true) && !to.fits(call.world().blocks().needs("Blocks")?) {
        return Ok(false);
    }
    let (world, log) = call.writer()?;
    writes::teleport(world, log, id, to.dimension, location).needs("MotionMut")?;
    let facing = options.facing.map(|target| Rotation::towards(target - to.head()));
    if let Some(rotation) = facing.or(options.rotation) {
        turn(call, id, rotation)?;
    }
    if options.keep_velocity != Some(true) {
        set_velocity(call, id, Vec3::default())?;
    }
    Ok(true)
}
