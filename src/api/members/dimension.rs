//! `Dimension`: what it is, and what can be set off or spawned in it.

use super::prelude::*;
use crate::actions::{Explosion, writes};
use crate::host::catalog::EntityType;
use crate::host::{DimensionId, DimensionInfo, EntityId, EntityInfo, Name, Vec3};
use crate::pipeline::Status;

interface! {
    #[derive(Default)]
    struct ExplosionOptions as "ExplosionOptions" {
        allow_underwater: Option<bool> = "allowUnderwater",
        breaks_blocks: Option<bool> = "breaksBlocks",
        causes_fire: Option<bool> = "causesFire",
        source: Option<EntityId> = "source",
    }
}

pub(super) fn register(members: &mut Members) {
    members
        .class("Dimension")
        .add("id", |call: &mut Call, id: DimensionId| Ok(describe(call, id)?.name))
        .add("heightRange", height_range)
        .add("createExplosion", create_explosion)
        .add("spawnEntity", spawn_entity);
}

impl Receiver for DimensionId {
    fn receive(call: &Invocation<'_>) -> Option<Self> {
        call.instance?.data.downcast_ref().copied()
    }
}

pub(super) fn describe(call: &Call, id: DimensionId) -> Result<DimensionInfo> {
    call.world().dimension(id).ok_or_else(Throw::stale)
}

fn height_range(call: &mut Call, id: DimensionId) -> Result<Value> {
    let heights = describe(call, id)?.heights;
    call.object(&[("max", call.value(heights.end)?), ("min", call.value(heights.start)?)])
}

fn create_explosion(
    call: &mut Call,
    dimension: DimensionId,
    center: Vec3,
    power: f32,
    options: Option<ExplosionOptions>,
) -> Result<bool> {
    let options = options.unwrap_or_default();
    let explosion = Explosion {
        source: options.source,
        breaks_blocks: options.breaks_blocks.unwrap_or(true),
        causes_fire: options.causes_fire.unwrap_or(false),
        allow_underwater: options.allow_underwater.unwrap_or(false),
        ..Explosion::new(dimension, center, power)
    };
    Ok(power > 0.0 && call.perform(explosion)?.status() == Status::Committed)
}

fn spawn_entity(
    call: &mut Call,
    dimension: DimensionId,
    kind: Either<Text, Native<EntityType>>,
    location: Vec3,
) -> Result<EntityId> {
    let id = match kind {
        Either::Left(id) => Name::namespaced(&id),
        Either::Right(kind) => kind.id(),
    };
    let kind =
        call.catalog().entity(&id).filter(|kind| !kind.is_player() && id != "minecraft:item");
    let kind = kind.ok_or_else(|| {
        Throw::invalid_value(0, format_args!("'{id}' is not a valid entity type."))
    })?;
    let (world, log) = call.writer()?;
    world.lifecycle().needs("Lifecycle")?;
    let spawned = writes::spawn(world, log, EntityInfo { kind, dimension, location }, "Spawned");
    spawned.ok_or_else(|| {
        Throw::new("EntitySpawnError", format!("The world has no room for another '{id}'."))
    })
}
