//! Writes that no guard can stop, each made and logged in one place.

use crate::host::catalog::Permutation;
use crate::host::{
    BlockAt, Change, DimensionId, EntityId, EntityInfo, EquipmentSlot, Event, Health, Link,
    PlayerUpdate, Vec3, WorldMut,
};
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

/// Moves an entity, off whatever it rides. Gives `None` if the world cannot.
pub(crate) fn teleport(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    entity: EntityId,
    dimension: DimensionId,
    location: Vec3,
) -> Option<()> {
    let from = world.entity(entity)?;
    world.motion_mut()?.teleport(entity, dimension, location);
    if let Some(states) = world.states_mut().filter(|own| own.link(entity, Link::Vehicle).is_some())
    {
        states.set_link(entity, Link::Vehicle, None);
    }
    if from.dimension != dimension && from.kind.is_player() {
        log.record(
            Event::new("playerDimensionChange")
                .with("player", entity)
                .with("fromDimension", from.dimension)
                .with("fromLocation", from.location)
                .with("toDimension", dimension)
                .with("toLocation", location),
        );
    }
    Some(())
}

/// Puts another hotbar slot in a player's hand. Gives `None` if the world has no such player.
pub(crate) fn select_slot(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    player: EntityId,
    slot: u8,
) -> Option<()> {
    let players = world.players_mut()?;
    let previous = players.player(player)?.selected_slot;
    if previous != slot {
        players.update(player, PlayerUpdate::SelectedSlot(slot));
        let held = world.equipment().and_then(|worn| worn.item(player, EquipmentSlot::Mainhand));
        log.record(
            Event::new("playerHotbarSelectedSlotChange")
                .with("player", player)
                .with("previousSlotSelected", previous)
                .with("newSlotSelected", slot)
                .with("itemStack", held),
        );
    }
    Some(())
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
