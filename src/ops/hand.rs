//! What an entity holds.

use super::Ops;
use crate::host::{EntityId, EquipmentSlot, GameMode, ItemStack, World};

/// What is in an entity's main hand.
pub(crate) fn held(world: &dyn World, entity: EntityId) -> Option<ItemStack> {
    world.equipment()?.item(entity, EquipmentSlot::Mainhand)
}

/// Whether an entity's items neither wear nor run out.
pub(crate) fn is_creative(world: &dyn World, entity: EntityId) -> bool {
    world.players().and_then(|players| players.game_mode(entity)) == Some(GameMode::Creative)
}

impl Ops<'_> {
    /// Fills or empties the main hand.
    pub fn hold(&mut self, entity: EntityId, stack: Option<ItemStack>) {
        self.equip(entity, EquipmentSlot::Mainhand, stack);
    }

    /// Uses up one of the `held` items.
    pub fn spend_held(&mut self, entity: EntityId, held: &ItemStack) {
        if !is_creative(self.world, entity) {
            self.hold(entity, held.with_amount(held.amount.saturating_sub(1)));
        }
    }
}
