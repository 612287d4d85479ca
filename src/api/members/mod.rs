//! The models of the game's members, one file a family. See [`registry`](super::registry).

mod attributes;
mod behaviour;
mod block;
pub(super) mod blocks;
mod bonds;
mod catalogued;
mod chat_names;
pub(super) mod children;
mod client;
pub(super) mod clocks;
mod command_packs;
mod command_registry;
mod components;
mod cues;
mod custom_components;
mod dimension;
mod dimension_types;
mod effects;
mod entity;
mod entity_components;
mod entity_filter;
mod entity_types;
mod fog;
mod forms;
mod gametest;
mod items;
mod loot;
mod motion;
mod player;
mod properties;
mod queries;
mod run_command;
mod scoreboard;
mod screen;
mod server_config;
mod settings;
mod shapes;
mod states;
mod system;
mod type_objects;
pub(super) mod weigh;
mod world;

use super::registry::Members;

/// What every file of models needs.
mod prelude {
    pub(super) use crate::api::args::{Either, Text, from_script, interface};
    pub(super) use crate::api::call::{Call, Part};
    pub(super) use crate::api::registry::{Members, Native, Receiver, receiver};
    pub(super) use crate::api::results::{New, into_script};
    pub(super) use crate::api::throw::{Result, Throw};
    pub(super) use crate::engine::{Invocation, Value, View};
}

pub(super) fn register(members: &mut Members) {
    attributes::register(members);
    behaviour::register(members);
    block::register(members);
    blocks::register(members);
    bonds::register(members);
    chat_names::register(members);
    children::register(members);
    client::register(members);
    clocks::register(members);
    command_registry::register(members);
    components::register(members);
    cues::register(members);
    custom_components::register(members);
    dimension::register(members);
    dimension_types::register(members);
    effects::register(members);
    entity::register(members);
    entity_components::register(members);
    entity_types::register(members);
    fog::register(members);
    forms::register(members);
    gametest::register(members);
    items::register(members);
    loot::register(members);
    motion::register(members);
    player::register(members);
    properties::register(members);
    queries::register(members);
    run_command::register(members);
    scoreboard::register(members);
    screen::register(members);
    server_config::register(members);
    settings::register(members);
    shapes::register(members);
    states::register(members);
    system::register(members);
    world::register(members);
}
