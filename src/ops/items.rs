//! Moves items in and out of containers and equipment.

use smallvec::SmallVec;

use super::{Ops, Part};
use crate::host::catalog::EntityType;
use crate::host::{
    Change, ContainerId, DimensionId, EntityId, EntityInfo, EquipmentSlot, Event, ItemStack,
    MissingPart, Vec3, World,
};

pub(crate) const HOTBAR_SLOTS: usize = 9;

/// One place for a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ItemSlot {
    Container(ContainerId, usize),
    /// Never a player's main hand, which is a slot of their inventory.
    Equipment(EntityId, EquipmentSlot),
}

impl ItemSlot {
    /// The place that an equipment slot stands for now.
    pub fn equipment(world: &dyn World, entity: EntityId, slot: EquipmentSlot) -> Self {
        let is_in_hotbar = slot == EquipmentSlot::Mainhand && world.inventories().is_some();
        match &world.players().filter(|_| is_in_hotbar).and_then(|all| all.player(entity)) {
            Some(player) => {
                Self::Container(ContainerId::Entity(entity), player.selected_slot.into())
            }
            None => Self::Equipment(entity, slot),
        }
    }

    pub fn exists(self, world: &dyn World) -> bool {
        match self {
            Self::Container(id, index) => {
                world.inventories().and_then(|all| all.size(id)) > Some(index)
            }
            Self::Equipment(entity, _) => world.entity(entity).is_some(),
        }
    }

    #[inline]
    pub fn get(self, world: &dyn World) -> Option<ItemStack> {
        match self {
            Self::Container(id, index) => world.inventories()?.stack(id, index),
            Self::Equipment(entity, slot) => world.equipment()?.item(entity, slot),
        }
    }
}

/// Every slot of a container, in order; none if the world has no such container.
pub(crate) fn stacks(
    world: &dyn World,
    container: ContainerId,
) -> impl DoubleEndedIterator<Item = Option<ItemStack>> + ExactSizeIterator {
    let size = world.inventories().and_then(|all| all.size(container)).unwrap_or(0);
    (0..size).map(move |slot| world.inventories()?.stack(container, slot))
}

/// The stack that an item entity is.
pub(crate) fn dropped(world: &dyn World, entity: EntityId) -> Option<ItemStack> {
    world.inventories()?.stack(ContainerId::Dropped(entity), 0)
}

/// Whether [`Ops::add_to_container`] would take any of a stack.
pub(crate) fn has_room(world: &dyn World, container: ContainerId, stack: &ItemStack) -> bool {
    let (Some(inventories), mut full) = (world.inventories(), 0) else { return false };
    inventories.filled(container, &mut |_, held| {
        full += usize::from(held.amount >= held.kind.max_amount() || !held.stacks_with(stack));
    });
    inventories.size(container) > Some(full)
}

/// A stack of air empties the slot that it is put in.
fn is_something(stack: &ItemStack) -> bool {
    !stack.kind.is_air()
}

impl Ops<'_> {
    /// Fills or empties a slot, if there is one.
    pub fn set_slot(
        &mut self,
        slot: ItemSlot,
        stack: Option<ItemStack>,
    ) -> Result<(), MissingPart> {
        match slot {
            ItemSlot::Equipment(entity, slot) => {
                self.write(Change::Equipment { entity, slot, stack: stack.filter(is_something) })
            }
            ItemSlot::Container(container, index) => {
                self.require(Part::Inventories)?;
                self.set_stack(container, index, stack);
                Ok(())
            }
        }
    }

    /// Fills or empties a slot of a container, if the world has both.
    pub fn set_stack(&mut self, container: ContainerId, slot: usize, stack: Option<ItemStack>) {
        let Some(inventories) = self.world.inventories_mut() else { return };
        let (before, stack) = (inventories.stack(container, slot), stack.filter(is_something));
        if before == stack || inventories.size(container).is_none_or(|size| slot >= size) {
            return;
        }
        inventories.set_stack(container, slot, stack.clone());
        self.log.record_write(|| Change::Stack { container, slot, stack: stack.clone() });
        if let ContainerId::Entity(player) = container
            && player.is_player(self.world)
        {
            self.log.record(
                Event::new("playerInventoryItemChange")
                    .with("player", player)
                    .with("slot", slot as u32)
                    .with("inventoryType", if slot < HOTBAR_SLOTS { "Hotbar" } else { "Inventory" })
                    .with("beforeItemStack", before)
                    .with("itemStack", stack),
            );
        }
    }

    /// Fills or empties an equipment slot. In a world with no equipment nothing is worn or held.
    pub fn equip(&mut self, entity: EntityId, slot: EquipmentSlot, stack: Option<ItemStack>) {
        _ = self.set_slot(ItemSlot::equipment(self.world, entity, slot), stack);
    }

    /// Tops up matching stacks, then fills empty slots, and gives back what did not fit.
    pub fn add_to_container(
        &mut self,
        container: ContainerId,
        stack: ItemStack,
    ) -> Option<ItemStack> {
        let (mut filled, mut matching) = (SmallVec::<usize, 36>::new(), SmallVec::<_, 8>::new());
        if let Some(inventories) = self.world.inventories() {
            inventories.filled(container, &mut |slot, held| {
                filled.push(slot);
                matching.extend(held.stacks_with(&stack).then_some((slot, held.amount)));
            });
        }
        let size = stacks(self.world, container).len();
        let empty =
            (0..size).filter(|slot| filled.binary_search(slot).is_err()).map(|slot| (slot, 0));
        let mut left = stack.amount;
        for (slot, held) in matching.into_iter().chain(empty) {
            let moved = left.min(stack.kind.max_amount().saturating_sub(held));
            if moved > 0 {
                self.set_stack(container, slot, stack.with_amount(held + moved));
                left -= moved;
            }
            if left == 0 {
                break;
            }
        }
        stack.with_amount(left)
    }

    /// Adds a stack to an entity's inventory, and drops what does not fit at its feet.
    pub fn give(&mut self, entity: EntityId, stack: ItemStack) {
        let left = self.add_to_container(ContainerId::Entity(entity), stack);
        if let (Some(left), Some(info)) = (left, self.world.entity(entity)) {
            self.drop_item(info.dimension, info.location, left);
        }
    }

    /// Spawns an item entity. Gives `None` if the world has no inventories or refuses the entity.
    pub fn drop_item(
        &mut self,
        dimension: DimensionId,
        location: Vec3,
        stack: ItemStack,
    ) -> Option<EntityId> {
        self.require(Part::Inventories).ok().filter(|_| is_something(&stack))?;
        let kind = EntityType::vanilla("item")?;
        let id = self.spawn(EntityInfo { kind, dimension, location }, "Spawned")?;
        self.set_stack(ContainerId::Dropped(id), 0, Some(stack));
        Some(id)
    }
}
