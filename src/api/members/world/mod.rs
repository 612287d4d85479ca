//! `world`, its dimensions, and the state that belongs to no entity or block.

pub(crate) mod basics;
pub(crate) mod clocks;
pub(crate) mod dimension;
pub(crate) mod dimension_types;
pub(crate) mod properties;
pub(crate) mod scoreboard;
pub(crate) mod settings;
pub(crate) mod structures;
pub(crate) mod ticking_areas;

use crate::api::binding::registry::Members;

pub(super) fn register(members: &mut Members) {
    basics::register(members);
    clocks::register(members);
    dimension::register(members);
    dimension_types::register(members);
    properties::register(members);
    scoreboard::register(members);
    settings::register(members);
    structures::register(members);
    ticking_areas::register(members);
}
