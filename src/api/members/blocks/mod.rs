//! Blocks beyond the plain getters and setters of [`block`](super::block).

mod bounding_box;
pub(crate) mod components;
pub(crate) mod filter;
pub(super) mod permutation;
mod rays;
mod search;
pub(super) mod structures;
mod ticking_areas;
mod types;
pub(super) mod volume;

use super::prelude::*;

pub(super) fn register(members: &mut Members) {
    bounding_box::register(members);
    components::register(members);
    permutation::register(members);
    rays::register(members);
    search::register(members);
    structures::register(members);
    ticking_areas::register(members);
    types::register(members);
    volume::register(members);
}
