//! `Entity` and its components.

pub(crate) mod attributes;
pub(crate) mod basics;
pub(crate) mod behaviour;
pub(crate) mod bonds;
pub(crate) mod components;
pub(crate) mod effects;
pub(crate) mod filter;
pub(crate) mod footing;
pub(crate) mod motion;
pub(crate) mod plain_components;
pub(crate) mod projectile;
mod queries;
pub(crate) mod states;
pub(crate) mod types;

use crate::api::binding::registry::Members;

pub(super) fn register(members: &mut Members) {
    attributes::register(members);
    basics::register(members);
    behaviour::register(members);
    bonds::register(members);
    components::register(members);
    effects::register(members);
    footing::register(members);
    motion::register(members);
    plain_components::register(members);
    projectile::register(members);
    queries::register(members);
    states::register(members);
    types::register(members);
}
