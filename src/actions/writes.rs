//! Writes that no guard can stop, each made and logged in one place.

use crate::host::catalog::Permutation;
use crate::host::{BlockAt, Change, EntityId, EntityInfo, Event, Health, WorldMut};
use crate::pipeline::ChangeLog;

/// Stores `health` with `current` as its new value, which the log shows as it is, even below 0.
#[inline]
pub(crate) fn set_health(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    entity: EntityId,
    mut health: Health,
    current: f32,
) {
    let old = std::mem::replace(&mut health.current, current.max(0.0));
    world.set_health(entity, health);
    if current != old {
        log.record(Change::Health { entity, old, new: current });
    }
}

/// Replaces a block, and gives the old one; `None` if the world has no block there.
pub(crate) fn set_block(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    at: BlockAt,
    block: Permutation,
) -> Option<Permutation> {
    let blocks = world.blocks_mut()?;
    let old = blocks.block(at)?;
    if old != block {
        blocks.set_block(at, block.clone());
        log.record(Change::Block { at, block });
    }
    Some(old)
}

/// Adds an entity; `cause` is an `EntityInitializationCause`. Gives `None` if the world refuses.
pub(crate) fn spawn(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    entity: EntityInfo,
    cause: &'static str,
) -> Option<EntityId> {
    let id = world.lifecycle()?.spawn(entity)?;
    log.record(Event::new("entitySpawn").with("entity", id).with("cause", cause));
    Some(id)
}
