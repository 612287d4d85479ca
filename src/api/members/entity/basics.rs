//! `Entity`: identity, tags, damage and removal.

use crate::actions::{self, Hurt, Remove};
use crate::api::members::prelude::*;
use crate::api::runtime::host_memory;
use crate::host::{DamageCause, DamageSource, EntityId, Name};

pub(crate) fn register(members: &mut Members) {
    members
        .class("Entity")
        .add("id", |_: &mut Call, id: Native<EntityId>| Ok(id.to_string()))
        .add("typeId", |call: &mut Call, id: EntityId| Ok(call.entity(id)?.kind.id()))
        .add("isValid", |call: &mut Call, id: Native<EntityId>| {
            Ok(call.world().entity(*id).is_some())
        })
        .add("dimension", |call: &mut Call, id: Native<EntityId>| Ok(call.entity(*id)?.dimension))
        .add("location", |call: &mut Call, id: Native<EntityId>| Ok(call.entity(*id)?.location))
        .add("nameTag", name_tag)
        .setter("nameTag", set_name_tag)
        .add("getTags", |call: &mut Call, id: EntityId| {
            Ok(call.world().tags().needs("Tags")?.of(id).to_vec())
        })
        .add("hasTag", |call: &mut Call, id: EntityId, tag: Text| {
            Ok(call.world().tags().needs("Tags")?.has(id, &tag))
        })
        .add("addTag", |call: &mut Call, id: EntityId, tag: Name| {
            Ok(call.ops()?.add_tag(id, tag)?)
        })
        .add("removeTag", |call: &mut Call, id: EntityId, tag: Text| {
            Ok(call.ops()?.remove_tag(id, &tag)?)
        })
        .add("applyDamage", apply_damage)
        .add("kill", kill)
        .add("remove", remove);
}

receiver!(EntityId, |id, call| call.entity(*id).map(drop));

fn name_tag(call: &mut Call, id: Native<EntityId>) -> Result<Value> {
    // A read, though the game's message says otherwise.
    id.check_in(call, "set property 'nameTag'")?;
    Ok(call.cx.realm.string(&call.world().tags().needs("Tags")?.name_tag(*id))?)
}

impl EntityId {
    /// Checks validity for a member whose error names another access than its own.
    pub(crate) fn check_in(self, call: &Call, access: &'static str) -> Result<()> {
        call.world().entity(self).map(drop).ok_or_else(|| Throw::invalid_entity_in(self, access))
    }
}

fn set_name_tag(call: &mut Call, id: EntityId, name: Name) -> Result<()> {
    // Someone who reads the log keeps every name until then, so these count as memory.
    if call.ops()?.log.wants_writes() {
        host_memory::charge_effect(call.cx);
    }
    Ok(call.ops()?.set_name_tag(id, name)?)
}

from_script!(DamageSource as "EntityApplyDamageByProjectileOptions | EntityApplyDamageOptions", |cx, value| {
    let read = || {
        let options = cx.interface(value)?;
        let projectile: Option<EntityId> = cx.field(options, "damagingProjectile")?;
        let cause = if projectile.is_some() { DamageCause::Projectile } else { cx.field(options, "cause")? };
        Ok(Self { cause, attacker: cx.field(options, "damagingEntity")?, projectile })
    };
    read().map_err(Throw::no_variant)
});

/// True if the game takes up the hit, even if it is then cancelled or swallowed.
fn apply_damage(
    call: &mut Call,
    id: Native<EntityId>,
    amount: f32,
    source: Option<DamageSource>,
) -> Result<bool> {
    let hurt = Hurt::new(*id, amount, source.unwrap_or(DamageCause::None.into()));
    if hurt.source.cause == DamageCause::Projectile && hurt.source.projectile.is_none() {
        return Err(Throw::unsupported("Cause 'projectile' is not valid."));
    }
    if hurt.victim(call.world()).is_err() {
        return hurt.target.check(call).map(|()| false);
    }
    call.stages()?.perform(hurt);
    Ok(true)
}

fn kill(call: &mut Call, id: EntityId) -> Result<bool> {
    actions::kill(call.stages()?, id);
    Ok(true)
}

fn remove(call: &mut Call, entity: EntityId) -> Result<()> {
    if call.entity(entity)?.kind.is_player() {
        return Err(Throw::unsupported("Cannot remove a player."));
    }
    call.ops()?.require(Part::Lifecycle)?;
    call.perform(Remove { entity }).map(drop)
}
