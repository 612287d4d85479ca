//! Items, and all that holds them.

pub(crate) mod book;
pub(crate) mod components;
pub(crate) mod container;
pub(crate) mod enchantments;
pub(crate) mod holders;
pub(crate) mod loot;
pub(crate) mod potions;
pub(crate) mod slot;
pub(crate) mod stack;

use crate::api::binding::registry::Members;

pub(super) fn register(members: &mut Members) {
    book::register(members);
    components::register(members);
    container::register(members);
    enchantments::register(members);
    holders::register(members);
    loot::register(members);
    potions::register(members);
    slot::register(members);
    stack::register(members);
}
