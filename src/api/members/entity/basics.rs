//! `Entity`: identity, tags, damage and removal.

use crate::actions::{self, Hurt, Remove, labels};
use crate::api::members::prelude::*;
use crate::host::{DamageCause, DamageSource, EntityId, Name};
use crate::limits::{MAX_LABEL_BYTES, MAX_TAG_CHARS, MAX_TAGS};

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
        .add("addTag", add_tag)
        .add("removeTag", remove_tag)
        .add("applyDamage", apply_damage)
        .add("kill", kill)
        .add("remove", remove);
}

receiver!(EntityId, |id, call| call.entity(*id).map(drop));

fn name_tag(call: &mut Call, id: Native<EntityId>) -> Result<Value> {
    // A read, though the game's message says otherwise.
    id.check_in(call, "set property 'nameTag'")?;
    Ok(call.cx.realm.string(call.world().tags().needs("Tags")?.name_tag(*id))?)
}

impl EntityId {
    /// Checks validity for a member whose error names another access than its own.
    pub(crate) fn check_in(self, call: &Call, access: &'static str) -> Result<()> {
        call.world().entity(self).map(drop).ok_or_else(|| Throw::invalid_entity_in(self, access))
    }
}

fn set_name_tag(call: &mut Call, id: EntityId, name: Name) -> Result<()> {
    require_label_room(name.is_empty() || labels::has_room(call.stages()?, name.len()))?;
    call.world_mut()?.tags_mut().needs("TagsMut")?.set_name_tag(id, name);
    Ok(())
}

fn add_tag(call: &mut Call, id: EntityId, tag: Name) -> Result<bool> {
    Throw::check_length("tag", tag.chars().count(), MAX_TAG_CHARS)?;
    let tags = call.world_mut()?.tags_mut().needs("TagsMut")?;
    if tags.has(id, &tag) {
        return Ok(false);
    }
    if tags.of(id).len() >= MAX_TAGS {
        return Err(Throw::past_limit("tags on one entity", MAX_TAGS));
    }
    require_label_room(labels::has_room(call.stages()?, tag.len()))?;
    call.world_mut()?.tags_mut().needs("TagsMut")?.add_tag(id, tag);
    Ok(true)
}

pub(crate) fn require_label_room(has_room: bool) -> Result<()> {
    let full = || Throw::past_limit("bytes of tags, name tags and scores", MAX_LABEL_BYTES);
    has_room.then_some(()).ok_or_else(full)
}

fn remove_tag(call: &mut Call, id: EntityId, tag: Text) -> Result<bool> {
    let tags = call.world_mut()?.tags_mut().needs("TagsMut")?;
    let had = tags.has(id, &tag);
    tags.remove_tag(id, &tag);
    Ok(had)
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
    call.world_mut()?.lifecycle().needs("Lifecycle")?;
    call.perform(Remove { entity }).map(drop)
}
