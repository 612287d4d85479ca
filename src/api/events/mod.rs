//! Events as scripts see them: signals, listeners and event objects.
//!
//! None of this is written for one event. An event object reads its fields by name from the action
//! under way or from a record, so a new action or after-event needs nothing here.

mod after;
mod before;
mod enumerable_fields;
mod filter;
pub(super) mod guard_module;
pub(crate) mod hooks;
mod object;
mod options;
pub(crate) mod published;
mod replacement;
mod signals;
mod terminate;

pub(super) use object::{EVENTS_WITH_CHILDREN, EventProperty};
pub(super) use signals::{add_subscriber, listen_for_hook};
pub(crate) use terminate::raise_watchdog_terminate;

use super::binding::registry::Model;
pub(crate) use super::runtime::listeners::{Channel, Timing, WATCHDOG_TERMINATE};
use crate::table::{ClassId, Member, MemberKind, Surface};

/// The model of a member that has none of its own. Unless it belongs to an event or a signal, that
/// is an error with its name.
pub(super) fn model(surface: &Surface, class: ClassId, member: &Member) -> &'static Model {
    let is_signal = |id: ClassId| {
        usize::from(id.0) < surface.classes().len() && surface.event_class(id).is_some()
    };
    match member.kind {
        MemberKind::Getter if surface.class_id(member.ty).is_some_and(is_signal) => &signals::get,
        MemberKind::Method if is_signal(class) && member.name == "subscribe" => &signals::subscribe,
        MemberKind::Method if is_signal(class) && member.name == "unsubscribe" => {
            &signals::unsubscribe
        }
        MemberKind::Getter => &object::get,
        MemberKind::Setter => &object::set,
        _ => &object::method,
    }
}
