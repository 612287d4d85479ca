//! What an entity holds.

use super::items;
use crate::host::{EntityId, EquipmentSlot, GameMode, ItemStack, World, WorldMut};
use crate::pipeline::ChangeLog;

/// What is in an entity's main hand.
pub(super) fn held(world: &dyn World, entity: EntityId) -> Option<ItemStack> {
    world.equipment()?.item(entity, EquipmentSlot::Mainhand)
}

/// Fills or empties the main hand.
pub(super) fn hold(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    entity: EntityId,
    stack: Option<ItemStack>,
) {
    items::equip(world, log, entity, EquipmentSlot::Mainhand, stack);
}

/// Whether an entity's items neither wear nor run out.
pub(super) fn is_creative(world: &dyn World, entity: EntityId) -> bool {
    world.players().and_then(|players| players.game_mode(entity)) == Some(GameMode::Creative)
}

/// Uses up one of the `held` items.
pub(super) fn spend(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    entity: EntityId,
    held: &ItemStack,
) {
    if !is_creative(world, entity) {
        hold(world, log, entity, held.with_amount(held.amount.saturating_sub(1)));
    }
}
