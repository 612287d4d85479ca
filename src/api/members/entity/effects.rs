//! Status effects.

use crate::actions::AddEffect;
use crate::api::members::prelude::*;
use crate::host::catalog::EffectType;
use crate::host::{Effect, EntityId};

/// The Rust side of an `Effect`.
type Handle = (EntityId, EffectType);
type Kind = Either<Text, Native<EffectType>>;

interface! {
    #[derive(Default)]
    struct Options as "EntityEffectOptions" {
        amplifier: Option<i32> = "amplifier",
        show_particles: Option<bool> = "showParticles",
    }
}

pub(crate) fn register(members: &mut Members) {
    members
        .class("Entity")
        .add("addEffect", add)
        .add("getEffect", get)
        .add("getEffects", get_all)
        .add("removeEffect", remove);
    members
        .class("Effect")
        .add("isValid", |call: &mut Call, this: Native<Handle>| Ok(read(call, &this).is_ok()))
        .add("amplifier", |call: &mut Call, this: Native<Handle>| Ok(read(call, &this)?.amplifier))
        .add("displayName", |call: &mut Call, this: Native<Handle>| {
            Ok(read(call, &this)?.display_name())
        })
        .add("duration", |call: &mut Call, this: Native<Handle>| Ok(read(call, &this)?.duration))
        .add("typeId", |call: &mut Call, this: Native<Handle>| Ok(read(call, &this)?.kind.id()));
    members
        .class("EffectType")
        .add("getName", |_: &mut Call, kind: Native<EffectType>| Ok(kind.id()));
    members
        .class("EffectTypes")
        .add("get", |_: &mut Call, (): (), id: Text| {
            Ok(EffectType::vanilla(&id).map(|kind| New("EffectType", kind)))
        })
        .add("getAll", |_: &mut Call, (): ()| {
            Ok(EffectType::all().map(|kind| New("EffectType", kind)).collect::<Vec<_>>())
        });
}

fn resolve(kind: Kind) -> Result<EffectType> {
    match kind {
        Either::Left(id) => {
            EffectType::vanilla(&id).ok_or_else(|| Throw::invalid_type(0, "effectType"))
        }
        Either::Right(kind) => Ok(*kind),
    }
}

fn read(call: &Call, &(entity, kind): &Handle) -> Result<Effect> {
    call.world().effects().and_then(|effects| effects.effect(entity, kind)).ok_or_else(Throw::stale)
}

fn find(call: &Call, entity: EntityId, kind: EffectType) -> Result<Option<Handle>> {
    Ok(call.world().effects().needs("Effects")?.effect(entity, kind).map(|_| (entity, kind)))
}

/// Gives the effect that the entity has afterwards, unless a guard dropped the new one.
fn add(
    call: &mut Call,
    target: EntityId,
    kind: Kind,
    duration: i32,
    options: Option<Options>,
) -> Result<Option<Handle>> {
    let (kind, Options { amplifier, show_particles }) =
        (resolve(kind)?, options.unwrap_or_default());
    let amplifier = amplifier.unwrap_or(0);
    let amplifier = u8::try_from(amplifier)
        .map_err(|_| Throw::out_of_bounds(2, Some("amplifier"), amplifier.into(), (0.0, 255.0)))?;
    call.ops()?.require(Part::Effects)?;
    let effect = Effect {
        kind,
        amplifier,
        duration: duration.unsigned_abs(),
        show_particles: show_particles.unwrap_or(true),
    };
    let outcome = call.perform(AddEffect { target, effect })?;
    let dropped = outcome.veto().is_some() || outcome.value(AddEffect::DURATION) == Some(0.0);
    if dropped { Ok(None) } else { find(call, target, kind) }
}

fn get(call: &mut Call, entity: EntityId, kind: Kind) -> Result<Option<Handle>> {
    find(call, entity, resolve(kind)?)
}

fn get_all(call: &mut Call, entity: EntityId) -> Result<Vec<Handle>> {
    Ok(call
        .world()
        .effects()
        .needs("Effects")?
        .active(entity)
        .iter()
        .map(|effect| (entity, effect.kind))
        .collect())
}

fn remove(call: &mut Call, entity: EntityId, kind: Kind) -> Result<bool> {
    let kind = resolve(kind)?;
    Ok(call.ops()?.remove_effects(entity, Some(kind))?)
}
