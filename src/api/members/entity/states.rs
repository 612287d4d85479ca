//! What an entity is doing: its flags, its fire, and whom it is after.

use crate::actions::TriggerEvent;
use crate::api::members::prelude::*;
use crate::host::{EntityId, Flag, Link, ScriptEnum, States, TICKS_PER_SECOND};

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
            Ok(call.ops()?.set_flag(id, Flag::Sneaking, on)?)
        })
        .add("target", |call: &mut Call, id: EntityId| linked(call, id, Link::Target))
        .add(
            "setOnFire",
            |call: &mut Call, id: EntityId, seconds: i32, _use_effects: Option<bool>| {
                let ticks = u32::try_from(seconds).unwrap_or(0).saturating_mul(TICKS_PER_SECOND);
                let was_burning = states(call)?.fire_ticks(id) > 0;
                let is_lit = call.ops()?.ignite(id, ticks)?;
                let (definitions, world) = (call.definitions(), call.world());
                let event = (is_lit && !was_burning).then(|| {
                    TriggerEvent::of_component("minecraft:on_ignite", definitions, world, id, None)
                });
                event.flatten().map(|event| call.perform(event)).transpose()?;
                Ok(is_lit)
            },
        )
        .add("extinguishFire", |call: &mut Call, id: EntityId, _use_effects: Option<bool>| {
            call.ops()?.extinguish(id)?;
            Ok(true)
        });
}

pub(crate) fn states<'a>(call: &'a Call) -> Result<&'a dyn States> {
    Ok(call.world().states().needs("States")?)
}

/// The entity at the other end of a link, if it is still in the world.
pub(crate) fn linked(call: &Call, id: EntityId, link: Link) -> Result<Option<EntityId>> {
    Ok(states(call)?.link(id, link).filter(|&other| call.world().entity(other).is_some()))
}
