//! Moving items in and out of containers. No guard can stop these writes.

use smallvec::SmallVec;

use super::writes;
use crate::host::catalog::EntityType;
use crate::host::{
    ContainerId, DimensionId, EntityId, EntityInfo, EquipmentSlot, Event, ItemStack, Vec3, World,
    WorldMut,
};
use crate::pipeline::ChangeLog;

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

    pub fn set(self, world: &mut dyn WorldMut, log: &mut ChangeLog, stack: Option<ItemStack>) {
        match self {
            Self::Container(id, index) => set_stack(world, log, id, index, stack),
            Self::Equipment(entity, slot) => {
                if let Some(equipment) = world.equipment_mut() {
                    equipment.set_item(entity, slot, stack);
                }
            }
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

/// Fills or empties a slot, if there is one. A change to a player's inventory is logged.
pub(crate) fn set_stack(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    container: ContainerId,
    slot: usize,
    stack: Option<ItemStack>,
) {
    let Some(inventories) = world.inventories_mut() else { return };
    let before = inventories.stack(container, slot);
    if before == stack || inventories.size(container).is_none_or(|size| slot >= size) {
        return;
    }
    inventories.set_stack(container, slot, stack.clone());
    if let ContainerId::Entity(player) = container
        && player.is_player(world)
    {
        log.record(
            Event::new("playerInventoryItemChange")
                .with("player", player)
                .with("slot", slot as u32)
                .with("inventoryType", if slot < HOTBAR_SLOTS { "Hotbar" } else { "Inventory" })
                .with("beforeItemStack", before)
                .with("itemStack", stack),
        );
    }
}

/// Fills or empties an equipment slot. A player's main hand is logged as the hotbar slot that it is.
pub(crate) fn equip(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    entity: EntityId,
    slot: EquipmentSlot,
    stack: Option<ItemStack>,
) {
    ItemSlot::equipment(world, entity, slot).set(world, log, stack);
}

/// Whether [`add`] would take any of a stack.
pub(super) fn has_room(world: &dyn World, container: ContainerId, stack: &ItemStack) -> bool {
    let (Some(inventories), mut full) = (world.inventories(), 0) else { return false };
    inventories.filled(container, &mut |_, held| {
        full += usize::from(held.amount >= held.kind.max_amount() || !held.stacks_with(stack));
    });
    inventories.size(container) > Some(full)
}

/// Tops up matching stacks, then fills empty slots, and gives back what did not fit.
pub(crate) fn add(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    container: ContainerId,
    stack: ItemStack,
) -> Option<ItemStack> {
    let (mut filled, mut matching) = (SmallVec::<usize, 36>::new(), SmallVec::<_, 8>::new());
    if let Some(inventories) = world.inventories() {
        inventories.filled(container, &mut |slot, held| {
            filled.push(slot);
            matching.extend(held.stacks_with(&stack).then_some((slot, held.amount)));
        });
    }
    let size = stacks(world, container).len();
    let empty = (0..size).filter(|slot| filled.binary_search(slot).is_err()).map(|slot| (slot, 0));
    let mut left = stack.amount;
    for (slot, held) in matching.into_iter().chain(empty) {
        let moved = left.min(stack.kind.max_amount().saturating_sub(held));
        if moved > 0 {
            set_stack(world, log, container, slot, stack.with_amount(held + moved));
            left -= moved;
        }
        if left == 0 {
            break;
        }
    }
    stack.with_amount(left)
}

/// Adds a stack to an entity's inventory, and drops what does not fit at its feet.
pub(crate) fn give(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    entity: EntityId,
    stack: ItemStack,
) {
    let left = add(world, log, ContainerId::Entity(entity), stack);
    if let (Some(left), Some(info)) = (left, world.entity(entity)) {
        drop_item(world, log, info.dimension, info.location, left);
    }
}

/// Spawns an item entity. Gives `None` if the world has no inventories or refuses the entity.
pub(crate) fn drop_item(
    world: &mut dyn WorldMut,
    log: &mut ChangeLog,
    dimension: DimensionId,
    location: Vec3,
    stack: ItemStack,
) -> Option<EntityId> {
    world.inventories_mut()?;
    let kind = EntityType::vanilla("item")?;
    let id = writes::spawn(world, log, EntityInfo { kind, dimension, location }, "Spawned")?;
    set_stack(world, log, ContainerId::Dropped(id), 0, Some(stack));
    Some(id)
}
