//! `ContainerSlot`: a live view of one place for a stack.

use super::stack::{StackView, register_view};
use crate::api::members::prelude::*;
use crate::host::ItemStack;
use crate::ops::items::ItemSlot;

pub(crate) fn register(members: &mut Members) {
    register_view::<ItemSlot>(members.class("ContainerSlot"));
    members
        .add("isValid", |call: &mut Call, slot: ItemSlot| Ok(slot.exists(call.world())))
        .add("hasItem", |call: &mut Call, slot: ItemSlot| Ok(read(call, slot)?.is_some()))
        .add("getItem", |call: &mut Call, slot: ItemSlot| read(call, slot))
        .add("setItem", |call: &mut Call, slot: ItemSlot, stack: Option<ItemStack>| {
            read(call, slot).and_then(|_| call.set_stack(slot, stack))
        });
}

into_script!(ItemSlot, |slot, call| call.value(New("ContainerSlot", slot)));

receiver!(ItemSlot);

fn invalid() -> Throw {
    Throw::new(
        "InvalidContainerSlotError",
        "The container slot is either empty or is no longer loaded.",
    )
}

fn read(call: &Call, slot: ItemSlot) -> Result<Option<ItemStack>> {
    if slot.exists(call.world()) { Ok(call.stack(slot)) } else { Err(invalid()) }
}

impl StackView for ItemSlot {
    fn stack(&self, call: &Call) -> Result<ItemStack> {
        call.stack(*self).ok_or_else(invalid)
    }

    fn edit<R>(&self, call: &mut Call, change: impl FnOnce(&mut ItemStack) -> R) -> Result<R> {
        let mut stack = self.stack(call)?;
        let result = change(&mut stack);
        call.set_stack(*self, Some(stack))?;
        Ok(result)
    }
}
