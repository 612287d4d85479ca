//! What an entity is doing: its flags, its fire, and whom it is after.

use crate::api::members::prelude::*;
use crate::host::catalog::EffectType;
use crate::host::{EntityId, Flag, Link, ScriptEnum, States, StatesMut, TICKS_PER_SECOND};

const ENTITY_FLAGS: [Flag; 8] = [
    Flag::Climbing,
    Flag::Falling,
    Flag::InWater,
    Flag::OnGround,
    Flag::Sleeping,
    Flag::Sneaking,
    Flag::Sprinting,
    Flag::Swimming,
];
const PLAYER_FLAGS: [Flag; 4] = [Flag::Emoting, Flag::Flying, Flag::Gliding, Flag::Jumping];

pub(crate) fn register(members: &mut Members) {
    for (class, flags) in [("Entity", &ENTITY_FLAGS[..]), ("Player", &PLAYER_FLAGS)] {
        for &flag in flags {
            members.class(class).add(flag.spelling(), move |call: &mut Call, id: EntityId| {
                Ok(states(call)?.flag(id, flag))
            });
        }
    }
    members
        .class("Entity")
        .setter("isSneaking", |call: &mut Call, id: EntityId, on: bool| {
            states_mut(call).map(|states| states.set_flag(id, Flag::Sneaking, on))
        })
        .add("target", |call: &mut Call, id: EntityId| linked(call, id, Link::Target))
        .add("setOnFire", set_on_fire)
        .add("extinguishFire", |call: &mut Call, id: EntityId, _use_effects: Option<bool>| {
            states_mut(call)?.set_fire_ticks(id, 0);
            Ok(true)
        });
}

pub(crate) fn states<'a>(call: &'a Call) -> Result<&'a dyn States> {
    call.world().states().needs("States")
}

pub(crate) fn states_mut<'a>(call: &'a mut Call) -> Result<&'a mut dyn StatesMut> {
    call.world_mut()?.states_mut().needs("StatesMut")
}

/// The entity at the other end of a link, if it is still in the world.
pub(crate) fn linked(call: &Call, id: EntityId, link: Link) -> Result<Option<EntityId>> {
    Ok(states(call)?.link(id, link).filter(|&other| call.world().entity(other).is_some()))
}

/// A fire that has longer to burn is not cut short.
fn set_on_fire(
    call: &mut Call,
    id: EntityId,
    seconds: i32,
    _use_effects: Option<bool>,
) -> Result<bool> {
    let resistance =
        call.world().effects().and_then(|effects| effects.effect(id, EffectType::FIRE_RESISTANCE));
    let states = states_mut(call)?;
    if seconds <= 0 || resistance.is_some() || states.flag(id, Flag::InWater) {
        return Ok(false);
    }
    let ticks = seconds.unsigned_abs().saturating_mul(TICKS_PER_SECOND);
    states.set_fire_ticks(id, ticks.max(states.fire_ticks(id)));
    Ok(true)
}
