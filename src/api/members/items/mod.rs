//! Items, and all that holds them.

mod book;
mod components;
mod container;
mod enchantments;
pub(super) mod holders;
mod potions;
mod slot;
mod stack;

use super::prelude::*;

pub(super) fn register(members: &mut Members) {
    book::register(members);
    components::register(members);
    container::register(members);
    enchantments::register(members);
    holders::register(members);
    potions::register(members);
    slot::register(members);
    stack::register(members);
}
