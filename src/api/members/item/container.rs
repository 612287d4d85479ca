//! `Container`.

use super::stack::weight;
use crate::api::members::prelude::*;
use crate::host::{ContainerId, ItemStack};
use crate::ops::items::ItemSlot;

pub(crate) fn register(members: &mut Members) {
    members
        .class("Container")
        .add("isValid", |call: &mut Call, id: Native<ContainerId>| Ok(size(call, *id).is_ok()))
        // Only bundles and their like have rules, and those are not modelled.
        .add("containerRules", |_: &mut Call, _: Native<ContainerId>| Ok(()))
        .add("size", |call: &mut Call, id: ContainerId| size(call, id))
        .add("emptySlotsCount", |call: &mut Call, id: ContainerId| {
            Ok(stacks(call, id)?.filter(Option::is_none).count())
        })
        .add("weight", |call: &mut Call, id: ContainerId| {
            Ok(stacks(call, id)?.flatten().map(|stack| weight(&stack)).sum::<u32>())
        })
        .add("firstEmptySlot", |call: &mut Call, id: ContainerId| {
            Ok(stacks(call, id)?.position(|held| held.is_none()))
        })
        .add("firstItem", |call: &mut Call, id: ContainerId| {
            Ok(stacks(call, id)?.position(|held| held.is_some()))
        })
        .add("contains", |call: &mut Call, id: ContainerId, wanted: ItemStack| {
            Ok(stacks(call, id)?.any(holds(wanted)))
        })
        .add("find", |call: &mut Call, id: ContainerId, wanted: ItemStack| {
            Ok(stacks(call, id)?.position(holds(wanted)))
        })
        .add("findLast", |call: &mut Call, id: ContainerId, wanted: ItemStack| {
            Ok(stacks(call, id)?.rposition(holds(wanted)))
        })
        .add("getSlot", |call: &mut Call, id: ContainerId, index: i32| slot(call, id, index))
        .add("getItem", |call: &mut Call, id: ContainerId, index: i32| {
            Ok(call.stack(slot(call, id, index)?))
        })
        .add("setItem", |call: &mut Call, id: ContainerId, index: i32, stack: Option<ItemStack>| {
            slot(call, id, index).and_then(|slot| call.set_stack(slot, stack))
        })
        .add("addItem", add)
        .add("clearAll", clear)
        .add("moveItem", move_item)
        .add("swapItems", swap)
        .add("transferItem", transfer);
}

into_script!(ContainerId, |id, call| call.value(New("Container", id)));
from_script!(ContainerId as "Container", |cx, value| cx.read(value).map(|Native(id)| *id));

// Each member finds out whether it still exists when it asks for the size.
receiver!(ContainerId);

#[inline]
pub(crate) fn size(call: &Call, id: ContainerId) -> Result<usize> {
    call.world().inventories().needs("Inventories")?.size(id).ok_or_else(Throw::stale)
}

fn stacks(
    call: &Call,
    id: ContainerId,
) -> Result<impl DoubleEndedIterator<Item = Option<ItemStack>> + ExactSizeIterator> {
    Ok((0..size(call, id)?).map(move |index| call.stack(ItemSlot::Container(id, index))))
}

fn holds(wanted: ItemStack) -> impl Fn(Option<ItemStack>) -> bool {
    move |held| held.is_some_and(|held| held.is_like(&wanted))
}

#[inline]
fn slot(call: &Call, id: ContainerId, index: i32) -> Result<ItemSlot> {
    let size = size(call, id)?;
    let index = usize::try_from(index).ok().filter(|&index| index < size).ok_or_else(|| {
        let last = size as i64 - 1;
        Throw::error(format!(
            "Invalid container slot provided '{index}'. Maximum slot is '{last}'."
        ))
    })?;
    Ok(ItemSlot::Container(id, index))
}

pub(crate) fn add(call: &mut Call, id: ContainerId, stack: ItemStack) -> Result<Option<ItemStack>> {
    size(call, id)?;
    let mut ops = call.ops()?;
    ops.require(Part::Inventories)?;
    Ok(ops.add_to_container(id, stack))
}

fn clear(call: &mut Call, id: ContainerId) -> Result<()> {
    (0..size(call, id)?).try_for_each(|index| call.set_stack(ItemSlot::Container(id, index), None))
}

/// As in the game, what was in the destination is lost.
fn move_item(
    call: &mut Call,
    id: ContainerId,
    from: i32,
    to: i32,
    other: ContainerId,
) -> Result<()> {
    let (from, to) = (slot(call, id, from)?, slot(call, other, to)?);
    if let Some(stack) = call.stack(from).filter(|_| from != to) {
        call.set_stack(from, None)?;
        call.set_stack(to, Some(stack))?;
    }
    Ok(())
}

fn swap(call: &mut Call, id: ContainerId, own: i32, their: i32, other: ContainerId) -> Result<()> {
    let (own, their) = (slot(call, id, own)?, slot(call, other, their)?);
    let (given, taken) = (call.stack(own), call.stack(their));
    call.set_stack(own, taken)?;
    call.set_stack(their, given)?;
    Ok(())
}

/// What does not fit stays where it was, and is returned.
fn transfer(
    call: &mut Call,
    id: ContainerId,
    from: i32,
    other: ContainerId,
) -> Result<Option<ItemStack>> {
    let from = slot(call, id, from)?;
    let Some(stack) = call.stack(from) else { return Ok(None) };
    if id == other {
        // Its own slot is then among those that it may land in.
        call.set_stack(from, None)?;
        return add(call, other, stack);
    }
    let left = add(call, other, stack)?;
    call.set_stack(from, left.clone())?;
    Ok(left)
}
