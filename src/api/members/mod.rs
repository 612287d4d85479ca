//! The models of the game's members, one file a family. See [`registry`](super::registry).

mod attributes;
mod block;
mod command_registry;
mod components;
mod dimension;
mod effects;
mod entity;
pub(super) mod entity_filter;
mod properties;
mod scoreboard;
mod system;
mod world;

use super::registry::Members;

/// What every file of models needs.
mod prelude {
    pub(super) use crate::api::args::{Either, Text, from_script, interface};
    pub(super) use crate::api::call::{Call, Part};
    pub(super) use crate::api::registry::{Members, Native, Receiver};
    pub(super) use crate::api::results::New;
    pub(super) use crate::api::throw::{Result, Throw};
    pub(super) use crate::engine::{Invocation, Value, View};
}

pub(super) fn register(members: &mut Members) {
    attributes::register(members);
    block::register(members);
    command_registry::register(members);
    components::register(members);
    dimension::register(members);
    effects::register(members);
    entity::register(members);
    properties::register(members);
    scoreboard::register(members);
    system::register(members);
    world::register(members);
}
