//! `Dimension`: what it is, and what can be set off or spawned in it.

use crate::actions::Explosion;
use crate::actions::trigger_event::{split_spawn_event, summon};
use crate::api::members::block::basics::require_loaded;
use crate::api::members::entity::behaviour::require_event;
use crate::api::members::prelude::*;
use crate::host::catalog::EntityType;
use crate::host::{DimensionId, DimensionInfo, EntityId, EntityInfo, Name, Rotation, Vec3};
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

// `initialPersistence` is not read: nothing here despawns by itself.
interface! {
    #[derive(Default)]
    struct SpawnEntityOptions as "SpawnEntityOptions" {
        yaw: Option<f32> = "initialRotation",
        event: Option<Name> = "spawnEvent",
    }
}

pub(crate) fn register(members: &mut Members) {
    members
        .class("Dimension")
        .add("id", |call: &mut Call, id: DimensionId| Ok(describe(call, id)?.name))
        .add("heightRange", height_range)
        .add("createExplosion", create_explosion)
        .add("spawnEntity", spawn_entity);
}

receiver!(DimensionId);

pub(crate) fn describe(call: &Call, id: DimensionId) -> Result<DimensionInfo> {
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
    require_loaded(call, dimension, center)?;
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
    options: Option<SpawnEntityOptions>,
) -> Result<EntityId> {
    let SpawnEntityOptions { yaw, mut event } = options.unwrap_or_default();
    let id = match kind {
        Either::Left(id) => {
            let (id, suffix) = split_spawn_event(&id);
            event = event.or(suffix);
            Name::namespaced(id)
        }
        Either::Right(kind) => kind.id(),
    };
    let kind = call.catalog().entity(&id).filter(|kind| !kind.is_player_or_item());
    let kind = kind.ok_or_else(|| {
        Throw::invalid_value(0, format_args!("'{id}' is not a valid entity type."))
    })?;
    if !kind.definition().summonable {
        let why = "is_summonable is set to false in the entity definition file";
        return Err(Throw::invalid_value(0, format_args!("'{id}' is not summonable ({why}).")));
    }
    event.iter().try_for_each(|event| require_event(call, &kind, event, 2))?;
    crate::ops::require_in_reach(location)?;
    require_loaded(call, dimension, location)?;
    let rotation = yaw.map(|yaw| Rotation::new(0.0, yaw));
    let spawned =
        summon(call.stages()?, EntityInfo { kind, dimension, location }, rotation, event)?;
    spawned.ok_or_else(|| {
        Throw::new("EntitySpawnError", format!("The world has no room for another '{id}'."))
    })
}
