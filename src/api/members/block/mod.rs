//! Blocks, and volumes of them.

pub(crate) mod basics;
pub(crate) mod bounding_box;
pub(crate) mod components;
pub(crate) mod permutation;
pub(crate) mod properties;
pub(crate) mod rays;
pub(crate) mod search;
pub(crate) mod types;
pub(crate) mod volume;

use crate::api::binding::registry::Members;

pub(super) fn register(members: &mut Members) {
    basics::register(members);
    bounding_box::register(members);
    components::register(members);
    permutation::register(members);
    properties::register(members);
    rays::register(members);
    search::register(members);
    types::register(members);
    volume::register(members);
}
