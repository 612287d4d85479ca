//! The slots that commands name, such as `slot.hotbar 3`, and the selector argument `hasitem`.

use std::ops::RangeInclusive;

use super::prelude::*;
use super::reader::{ItemName, look_up};
use crate::host::{ContainerId, EquipmentSlot, ItemStack, World};
use crate::ops::items::{HOTBAR_SLOTS, ItemSlot};

/// A group of an entity's slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Area {
    Worn(EquipmentSlot),
    Hotbar,
    /// For a player, what is beyond the hotbar.
    Inventory,
    EnderChest,
}

impl CommandReader<'_> {
    pub fn area(&mut self) -> Result<Area> {
        let mounts = ["slot.saddle", "slot.armor", "slot.equippable"];
        if let Some(name) = mounts.iter().find(|name| self.is_at(name)) {
            return Err(unmodelled(format_args!("`{name}`")));
        }
        if let Some(slot) = self.maybe(|word| look_up(&EquipmentSlot::NAMES, word)) {
            return Ok(Area::Worn(slot));
        }
        self.choice(&[
            ("slot.hotbar", Area::Hotbar),
            ("slot.inventory", Area::Inventory),
            ("slot.chest", Area::Inventory),
            ("slot.enderchest", Area::EnderChest),
        ])
    }

    /// One test in braces, or a list of them.
    pub fn has_items(&mut self) -> Result<Vec<HasItem>> {
        if !self.remaining().starts_with('[') {
            return Ok(vec![HasItem::read(self)?]);
        }
        let mut tests = Vec::new();
        self.list(["[", "]"], |reader| HasItem::read(reader).map(|test| tests.push(test)))?;
        Ok(tests)
    }
}

pub(super) fn stored(
    world: &dyn World,
    container: ContainerId,
) -> impl Iterator<Item = ItemSlot> + use<> {
    let size = world.inventories().and_then(|all| all.size(container)).unwrap_or(0);
    (0..size).map(move |index| ItemSlot::Container(container, index))
}

fn is_player(world: &dyn World, id: EntityId) -> bool {
    world.entity(id).is_some_and(|entity| entity.kind.is_player())
}

/// Every slot whose items an entity has on it, each once.
pub(super) fn carried(world: &dyn World, id: EntityId) -> Vec<ItemSlot> {
    use EquipmentSlot::{Chest, Feet, Head, Legs, Mainhand, Offhand};
    // A player's main hand is one of the hotbar's slots.
    let hand = (!is_player(world, id)).then_some(Mainhand);
    let worn = [Head, Chest, Legs, Feet, Offhand].into_iter().chain(hand);
    stored(world, ContainerId::Entity(id))
        .chain(worn.map(|slot| ItemSlot::Equipment(id, slot)))
        .collect()
}

impl Area {
    pub fn slots(self, world: &dyn World, id: EntityId) -> Vec<ItemSlot> {
        let inventory = stored(world, ContainerId::Entity(id));
        let hotbar = if is_player(world, id) { HOTBAR_SLOTS } else { 0 };
        match self {
            Self::Worn(slot) => vec![ItemSlot::equipment(world, id, slot)],
            Self::Hotbar => inventory.take(hotbar).collect(),
            Self::Inventory => inventory.skip(hotbar).collect(),
            Self::EnderChest => stored(world, ContainerId::EnderChest(id)).collect(),
        }
    }
}

/// An item's type with its data value; below 0 for any.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ItemPattern(pub ItemName, pub i32);

impl ItemPattern {
    pub fn matches(&self, stack: &ItemStack) -> bool {
        if let Some(variety) = self.0.variety(self.1) {
            return stack.kind == *variety;
        }
        self.0.admits(&stack.kind)
            && u32::try_from(self.1).ok().is_none_or(|data| data == stack.data_value())
    }
}

/// A range, and whether a value must be in it or outside it.
#[derive(Clone, Debug, PartialEq)]
struct Bounds(bool, RangeInclusive<i32>);

impl Bounds {
    fn read(reader: &mut CommandReader) -> Result<Self> {
        Ok(Self(reader.is_wanted(), reader.range()?))
    }

    fn admits(&self, value: i32) -> bool {
        self.1.contains(&value) == self.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct HasItem {
    item: ItemPattern,
    quantity: Bounds,
    area: Option<Area>,
    slots: Bounds,
}

impl HasItem {
    fn read(reader: &mut CommandReader) -> Result<Self> {
        let (mut kind, mut data, mut area) = (None, -1, None);
        let (mut quantity, mut slots) = (Bounds(true, 1..=i32::MAX), Bounds(true, 0..=i32::MAX));
        reader.list(["{", "}"], |reader| {
            let key = reader.key(&["item", "data", "location", "quantity", "slot"])?;
            match key {
                "item" => kind = Some(reader.item()?),
                "data" => data = reader.int()?,
                "location" => area = Some(reader.area()?),
                "quantity" => quantity = Bounds::read(reader)?,
                _ => slots = Bounds::read(reader)?,
            }
            Ok(())
        })?;
        let item = ItemPattern(kind.ok_or_else(|| reader.unexpected())?, data);
        Ok(Self { item, quantity, area, slots })
    }

    pub fn holds(&self, world: &dyn World, id: EntityId) -> bool {
        let slots = self.area.map_or_else(|| carried(world, id), |area| area.slots(world, id));
        let stacks = (0..).zip(slots).filter(|&(index, _)| self.slots.admits(index));
        let stacks =
            stacks.filter_map(|(_, slot)| slot.get(world)).filter(|stack| self.item.matches(stack));
        self.quantity.admits(stacks.map(|stack| i32::from(stack.amount)).sum())
    }
}
