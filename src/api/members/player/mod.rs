//! `Player`, and the objects that only a player has.

pub(crate) mod basics;
pub(crate) mod chat_names;
pub(crate) mod client;
pub(crate) mod locator_bar;

use crate::api::binding::registry::Members;

pub(super) fn register(members: &mut Members) {
    basics::register(members);
    chat_names::register(members);
    client::register(members);
    locator_bar::register(members);
}
