//! `CustomForm`, `MessageBox` and the observables: the forms that change while they are open.
//!
//! The script's functions, and the objects of the observables that a player can write to, are kept in
//! a hidden property of their owner. If Rust held them, no form could ever be collected, since those
//! functions as a rule refer to their form.

mod custom_form;
mod message_box;
pub(crate) mod observable;
pub(crate) mod screen;
mod sources;

use crate::api::binding::registry::Members;

/// The name of that property, which no script would choose.
const KEPT: &str = " kept";

pub(super) fn register(members: &mut Members) {
    custom_form::register(members);
    message_box::register(members);
    observable::register(members);
}
