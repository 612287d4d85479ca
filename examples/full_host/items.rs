//! The server's own items, and the containers and equipment that hold them.

use beforehand::host::*;

use crate::data::{Item, Slots, payload};
use crate::server::Server;

impl From<ItemStack> for Item {
    fn from(stack: ItemStack) -> Self {
        let mut details = stack.details().clone();
        let nbt = details.payload.take().map_or_default(|bytes| bytes.to_vec());
        Self { id: stack.kind.id(), count: stack.amount, details, nbt }
    }
}

/// Which entity a container belongs to, and which of its containers it is.
fn holder(container: ContainerId) -> Option<(EntityId, usize)> {
    match container {
        ContainerId::Entity(id) => Some((id, 0)),
        ContainerId::EnderChest(id) => Some((id, 1)),
        ContainerId::Cursor(id) | ContainerId::Dropped(id) => Some((id, 2)),
        _ => None,
    }
}

impl Server {
    /// The payload is how the server's own data survives when a script moves the item.
    fn to_stack(&self, item: &Item) -> Option<ItemStack> {
        let mut stack = ItemStack::new(self.catalog.item(&item.id)?, item.count);
        stack.details_mut().clone_from(&item.details);
        stack.details_mut().payload = payload(&item.nbt);
        Some(stack)
    }

    fn slots(&self, container: ContainerId) -> Option<&Slots> {
        if let ContainerId::Block(at) = container {
            return Some(&self.level.tiles.get(&at)?.slots);
        }
        let (id, which) = holder(container)?;
        Some(&self.actor(id)?.containers[which])
    }

    /// A player's main hand is a slot of their inventory.
    fn hotbar_slot(&self, id: EntityId, slot: EquipmentSlot) -> Option<usize> {
        Some(self.player(id).filter(|_| slot == EquipmentSlot::Mainhand)?.selected_slot.into())
    }
}

impl Inventories for Server {
    fn size(&self, container: ContainerId) -> Option<usize> {
        match container {
            ContainerId::Entity(id) => {
                let kind = self.entity(id)?.kind;
                // A wild horse has no inventory.
                let is_mount = kind.id().starts_with("minecraft:")
                    && kind.component("minecraft:tamemount").is_some();
                kind.definition().inventory_size.filter(|_| !is_mount || self.flag(id, Flag::Tamed))
            }
            ContainerId::Block(at) => self.block(at)?.block_type().container_size(),
            ContainerId::EnderChest(id) => self.player(id).map(|_| 27),
            ContainerId::Cursor(id) => self.player(id).map(|_| 1),
            ContainerId::Dropped(id) => (self.actor(id)?.kind == "minecraft:item").then_some(1),
            _ => None,
        }
    }

    fn stack(&self, container: ContainerId, slot: usize) -> Option<ItemStack> {
        self.size(container).filter(|&size| slot < size)?;
        self.to_stack(self.slots(container)?.get(&slot)?)
    }
}

impl InventoriesMut for Server {
    fn set_stack(&mut self, container: ContainerId, slot: usize, stack: Option<ItemStack>) {
        let store = |slots: &mut Slots| match stack {
            Some(stack) => _ = slots.insert(slot, stack.into()),
            None => _ = slots.remove(&slot),
        };
        if let ContainerId::Block(at) = container {
            store(&mut self.tile_mut(at).slots);
        } else if let Some((id, which)) = holder(container) {
            self.edit(id, |actor| store(&mut actor.containers[which]));
        }
    }
}

impl Equipment for Server {
    fn item(&self, id: EntityId, slot: EquipmentSlot) -> Option<ItemStack> {
        match self.hotbar_slot(id, slot) {
            Some(index) => self.stack(ContainerId::Entity(id), index),
            None => self.to_stack(self.actor(id)?.equipment.get(&slot)?),
        }
    }
}

impl EquipmentMut for Server {
    fn set_item(&mut self, id: EntityId, slot: EquipmentSlot, item: Option<ItemStack>) {
        match (self.hotbar_slot(id, slot), item) {
            (Some(index), item) => self.set_stack(ContainerId::Entity(id), index, item),
            (None, Some(item)) => self.edit(id, |it| _ = it.equipment.insert(slot, item.into())),
            (None, None) => self.edit(id, |actor| _ = actor.equipment.remove(&slot)),
        }
    }
}
