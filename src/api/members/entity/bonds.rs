//! The components that tie one entity to another: riding, taming and leashes.

use super::plain_components::This;
use super::states::{linked, states};
use crate::actions::Tame;
use crate::api::members::player::basics::PlayerId;
use crate::api::members::prelude::*;
use crate::host::{Datum, EntityId, Flag, ItemStack, Link};
use crate::pipeline::Status;

pub(crate) fn register(members: &mut Members) {
    register_riding(members);
    register_taming(members);
    members
        .class("EntityLeashableComponent")
        .add("isLeashed", |call: &mut Call, this: This| Ok(holder(call, this)?.is_some()))
        .add("leashHolder", holder)
        .add("leashHolderEntityId", |call: &mut Call, this: This| {
            Ok(holder(call, this)?.map(|id| id.to_string()))
        })
        .add("leashTo", |call: &mut Call, this: This, holder: EntityId| {
            holder.check(call)?;
            this.link(call, Link::LeashHolder, Some(holder))
        })
        .add("unleash", |call: &mut Call, this: This| this.link(call, Link::LeashHolder, None));
}

fn register_riding(members: &mut Members) {
    members.class("EntityRidingComponent").add("entityRidingOn", |call: &mut Call, this: This| {
        linked(call, this.entity, Link::Vehicle)?.ok_or_else(Throw::stale)
    });
    members
        .class("EntityRideableComponent")
        .add("seatCount", |call: &mut Call, this: This| seats(call, &this))
        .add("getFamilyTypes", |call: &mut Call, this: This| this.names(call, "family_types"))
        .add("getRiders", |call: &mut Call, this: This| riders(call, &this))
        .add("addRider", add_rider)
        .add("ejectRider", eject)
        .add("ejectRiders", |call: &mut Call, this: This| {
            let vehicle = this.owner(call)?;
            Ok(call.ops()?.eject_riders(vehicle).map(drop)?)
        });
    for (name, key, default) in [
        ("crouchingSkipInteract", "crouching_skip_interact", Datum::from(true)),
        ("interactText", "interact_text", "".into()),
        ("passengerMaxWidth", "passenger_max_width", 0.0_f64.into()),
        ("pullInEntities", "pull_in_entities", false.into()),
        ("riderCanInteract", "rider_can_interact", false.into()),
    ] {
        members.class("EntityRideableComponent").add(name, move |call: &mut Call, this: This| {
            Ok(this.field(call, key)?.unwrap_or_else(|| default.clone()))
        });
    }
}

fn register_taming(members: &mut Members) {
    for class in ["EntityIsTamedComponent", "EntityTameableComponent", "EntityTameMountComponent"] {
        members
            .class(class)
            .add("tamedToPlayer", |call: &mut Call, this: This| {
                linked(call, this.owner(call)?, Link::Owner)
            })
            .add("tamedToPlayerId", |call: &mut Call, this: This| {
                Ok(tamer(call, &this)?.map(|id| id.to_string()))
            });
    }
    let is_tamed =
        |call: &mut Call, this: This| Ok(states(call)?.flag(this.owner(call)?, Flag::Tamed));
    members
        .class("EntityTameableComponent")
        .add("isTamed", is_tamed)
        .add("getTameItems", |call: &mut Call, this: This| {
            let names = this.names(call, "tame_items")?;
            let kinds = names.iter().filter_map(|name| call.catalog().item_by_any_name(name));
            Ok(kinds.map(|kind| ItemStack::new(kind, 1)).collect::<Vec<_>>())
        })
        .add("tame", tame);
    members
        .class("EntityTameMountComponent")
        .add("isTamed", is_tamed)
        .add("isTamedToPlayer", |call: &mut Call, this: This| Ok(tamer(call, &this)?.is_some()))
        .add("tame", |call: &mut Call, this: This, _show_particles: bool| {
            let id = this.owner(call)?;
            Ok(call.ops()?.set_flag(id, Flag::Tamed, true)?)
        })
        .add("tameToPlayer", |call: &mut Call, this: This, _show_particles: bool, player| {
            tame(call, this, player)
        });
}

fn holder(call: &mut Call, this: This) -> Result<Option<EntityId>> {
    linked(call, this.owner(call)?, Link::LeashHolder)
}

/// Whoever tamed it, even if they have left.
fn tamer(call: &Call, this: &This) -> Result<Option<EntityId>> {
    Ok(states(call)?.link(this.owner(call)?, Link::Owner))
}

fn tame(call: &mut Call, this: This, PlayerId(player): PlayerId) -> Result<bool> {
    let id = this.owner(call)?;
    player.check(call)?;
    call.ops()?.require(Part::States)?;
    Ok(call.perform(Tame::new(player, id))?.status() == Status::Committed)
}

fn seats(call: &Call, this: &This) -> Result<usize> {
    Ok(this.number(call, "seat_count")?.map_or(1, |count| count as usize))
}

fn riders(call: &Call, this: &This) -> Result<Vec<EntityId>> {
    Ok(states(call)?.riders(this.owner(call)?))
}

/// The rider is put where its vehicle is.
fn add_rider(call: &mut Call, this: This, rider: EntityId) -> Result<bool> {
    let vehicle = this.owner(call)?;
    rider.check(call)?;
    call.ops()?.require(Part::States)?;
    let can_ride = crate::ops::can_ride(call.world(), rider, vehicle);
    if can_ride {
        call.ops()?.mount(rider, this.entity)?;
    }
    Ok(can_ride)
}

fn eject(call: &mut Call, this: This, rider: EntityId) -> Result<()> {
    if riders(call, &this)?.contains(&rider) {
        call.ops()?.dismount(rider)?;
    }
    Ok(())
}
