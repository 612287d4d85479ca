//! Numbered slots that hold items.

use super::{BlockAt, EntityId, ItemStack};

/// Names a row of slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ContainerId {
    /// An entity's inventory. A player's has 36 slots, of which the first 9 are the hotbar.
    Entity(EntityId),
    /// What a chest, a furnace or the like holds.
    Block(BlockAt),
    /// A player's ender chest.
    EnderChest(EntityId),
    /// The one slot under a player's cursor.
    Cursor(EntityId),
    /// The one slot of a `minecraft:item` entity, which holds the stack that it is.
    Dropped(EntityId),
}

/// Reads containers.
pub trait Inventories {
    /// How many slots a container has, or `None` if the world has no such container.
    fn size(&self, container: ContainerId) -> Option<usize>;

    /// What is in a slot. Slots that do not exist are empty.
    fn stack(&self, container: ContainerId, slot: usize) -> Option<ItemStack>;

    /// Visits the filled slots in order. By default it asks for each slot in turn.
    fn filled(&self, container: ContainerId, visit: &mut dyn FnMut(usize, &ItemStack)) {
        for slot in 0..self.size(container).unwrap_or(0) {
            self.stack(container, slot).inspect(|stack| visit(slot, stack));
        }
    }
}

/// Writes containers.
pub trait InventoriesMut: Inventories {
    /// Fills or empties a slot below [`Inventories::size`].
    fn set_stack(&mut self, container: ContainerId, slot: usize, stack: Option<ItemStack>);
}
