//! `system`, the startup registries, commands and server modules.

pub(crate) mod basics;
pub(crate) mod command_packs;
pub(crate) mod command_registry;
pub(crate) mod custom_components;
pub(crate) mod gametest;
pub(crate) mod run_command;
pub(crate) mod server_config;

use crate::api::binding::registry::Members;

pub(super) fn register(members: &mut Members) {
    basics::register(members);
    command_registry::register(members);
    custom_components::register(members);
    gametest::register(members);
    run_command::register(members);
    server_config::register(members);
}
