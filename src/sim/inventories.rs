//! The containers of entities and blocks.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Sim;
use crate::host::*;

const ENDER_CHEST_SLOTS: usize = 27;

/// The filled slots of each container that has any.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Containers(FxHashMap<ContainerId, BTreeMap<usize, ItemStack>>);

impl Containers {
    pub fn discard(&mut self, container: ContainerId) {
        if !self.0.is_empty() {
            self.0.remove(&container);
        }
    }

    /// Discards all that an entity holds.
    pub fn discard_all(&mut self, id: EntityId) {
        use ContainerId::*;
        [Entity(id), EnderChest(id), Cursor(id), Dropped(id)]
            .into_iter()
            .for_each(|container| self.discard(container));
    }
}

impl Inventories for Sim {
    fn size(&self, container: ContainerId) -> Option<usize> {
        let kind = |id| Some(&self.entities.get(id)?.info.kind);
        match container {
            ContainerId::Entity(id) => kind(id)?.definition().inventory_size,
            ContainerId::Block(at) => self.block(at)?.block_type().container_size(),
            ContainerId::EnderChest(id) => kind(id)?.is_player().then_some(ENDER_CHEST_SLOTS),
            ContainerId::Cursor(id) => kind(id)?.is_player().then_some(1),
            ContainerId::Dropped(id) => (kind(id)?.id() == "minecraft:item").then_some(1),
        }
    }

    fn stack(&self, container: ContainerId, slot: usize) -> Option<ItemStack> {
        self.containers.0.get(&container)?.get(&slot).cloned()
    }

    fn filled(&self, container: ContainerId, visit: &mut dyn FnMut(usize, &ItemStack)) {
        let slots = self.containers.0.get(&container).into_iter().flatten();
        slots.for_each(|(&slot, stack)| visit(slot, stack));
    }
}

impl InventoriesMut for Sim {
    fn set_stack(&mut self, container: ContainerId, slot: usize, stack: Option<ItemStack>) {
        let slots = self.containers.0.entry(container).or_default();
        match stack {
            Some(stack) => slots.insert(slot, stack),
            None => slots.remove(&slot),
        };
        if slots.is_empty() {
            self.containers.discard(container);
        }
    }
}
