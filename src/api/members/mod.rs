//! The models of the game's members, one file a family. See [`registry`](super::binding::registry).

pub(crate) mod block;
pub(crate) mod catalogued;
pub(crate) mod children;
mod costly;
pub(crate) mod entity;
pub(crate) mod item;
pub(crate) mod player;
pub(crate) mod size_estimator;
pub(crate) mod system;
pub(crate) mod ui;
pub(crate) mod world;

use super::binding::registry::Members;

/// What every file of models needs.
pub(super) mod prelude {
    pub(crate) use crate::api::binding::args::{Either, Text, from_script, interface};
    pub(crate) use crate::api::binding::call::Call;
    pub(crate) use crate::api::binding::named_objects::named_object;
    pub(crate) use crate::api::binding::registry::{Members, Native, Receiver, receiver};
    pub(crate) use crate::api::binding::results::{New, into_script};
    pub(crate) use crate::api::binding::throw::{Result, Throw};
    pub(crate) use crate::engine::{Invocation, Value, View};
    pub(crate) use crate::host::Needs;
    pub(crate) use crate::ops::{OpError, Part};
}

pub(super) fn register(members: &mut Members) {
    block::register(members);
    children::register(members);
    entity::register(members);
    item::register(members);
    player::register(members);
    system::register(members);
    ui::register(members);
    world::register(members);
    costly::watch(members);
}
