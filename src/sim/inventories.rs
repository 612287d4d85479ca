//! The containers of entities and blocks.

use serde::{Deserialize, Serialize};

use super::Sim;
use crate::host::*;

const ENDER_CHEST_SLOTS: usize = 27;

/// The filled slots of all the containers of one entity or block, sorted by row and slot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stacks(Vec<((Row, usize), ItemStack)>);

/// Tells the containers of one holder apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Row {
    Main,
    EnderChest,
    Cursor,
    Dropped,
}

enum Holder {
    Entity(EntityId),
    Block(BlockAt),
}

#[inline]
fn locate(container: ContainerId) -> (Holder, Row) {
    match container {
        ContainerId::Entity(id) => (Holder::Entity(id), Row::Main),
        ContainerId::Block(at) => (Holder::Block(at), Row::Main),
        ContainerId::EnderChest(id) => (Holder::Entity(id), Row::EnderChest),
        ContainerId::Cursor(id) => (Holder::Entity(id), Row::Cursor),
        ContainerId::Dropped(id) => (Holder::Entity(id), Row::Dropped),
    }
}

impl Stacks {
    #[inline]
    fn find(&self, key: (Row, usize)) -> Result<usize, usize> {
        self.0.binary_search_by_key(&key, |&(own, _)| own)
    }

    fn set(&mut self, key: (Row, usize), stack: Option<ItemStack>) {
        match (self.find(key), stack) {
            (Ok(index), Some(stack)) => self.0[index].1 = stack,
            (Ok(index), None) => _ = self.0.remove(index),
            // Most holders are dropped items, which never get a second stack.
            (Err(_), Some(stack)) if self.0.capacity() == 0 => self.0 = vec![(key, stack)],
            (Err(index), Some(stack)) => self.0.insert(index, (key, stack)),
            (Err(_), None) => {}
        }
    }
}

impl Sim {
    #[inline]
    fn stacks(&self, container: ContainerId) -> Option<(&Stacks, Row)> {
        match locate(container) {
            (Holder::Entity(id), row) => Some((&self.entities.get(id)?.stacks, row)),
            (Holder::Block(at), row) => Some((self.block_stacks.get(&at)?, row)),
        }
    }
}

impl Inventories for Sim {
    fn size(&self, container: ContainerId) -> Option<usize> {
        let kind = |id| Some(&self.entities.get(id)?.info.kind);
        match container {
            ContainerId::Entity(id) => {
                let kind = kind(id)?;
                let size = kind.definition().inventory_size?;
                let is_mount =
                    kind.is_built_in() && kind.component("minecraft:tamemount").is_some();
                (!is_mount || States::flag(self, id, Flag::Tamed)).then_some(size)
            }
            ContainerId::Block(at) => self.block(at)?.block_type().container_size(),
            ContainerId::EnderChest(id) => kind(id)?.is_player().then_some(ENDER_CHEST_SLOTS),
            ContainerId::Cursor(id) => kind(id)?.is_player().then_some(1),
            ContainerId::Dropped(id) => {
                (kind(id)?.definition().id == "minecraft:item").then_some(1)
            }
        }
    }

    #[inline]
    fn stack(&self, container: ContainerId, slot: usize) -> Option<ItemStack> {
        let (stacks, row) = self.stacks(container)?;
        Some(stacks.0[stacks.find((row, slot)).ok()?].1.clone())
    }

    fn filled(&self, container: ContainerId, visit: &mut dyn FnMut(usize, &ItemStack)) {
        let Some((Stacks(all), row)) = self.stacks(container) else { return };
        // A component group may have made the container smaller since a slot was filled.
        let size = self.size(container).unwrap_or(0);
        let own = all.iter().filter(|&&((own, slot), _)| own == row && slot < size);
        own.for_each(|((_, slot), stack)| visit(*slot, stack));
    }
}

impl InventoriesMut for Sim {
    fn set_stack(&mut self, container: ContainerId, slot: usize, stack: Option<ItemStack>) {
        match locate(container) {
            (Holder::Entity(id), row) => self.edit(id, |own| own.stacks.set((row, slot), stack)),
            (Holder::Block(at), row) => {
                let stacks = self.block_stacks.entry(at).or_default();
                stacks.set((row, slot), stack);
                if stacks.0.is_empty() {
                    self.block_stacks.remove(&at);
                }
            }
        }
    }
}
