//! The members that need more watching than the rest. A name stands for that method of every class.

use super::prelude::*;
use crate::api::runtime::host_memory;

/// One call can take seconds, so the clock is read before each, and not only every few calls.
const SLOW: &[&str] = &[
    "containsBlock",
    "createExplosion",
    "createFromWorld",
    "fillBlocks",
    "getBlocks",
    "getEntities",
    "place",
    "runCommand",
    "saveAs",
];

/// These keep text of any length, such as an id, in things that are limited only by their number.
const KEEP_TEXT: &[&str] = &[
    "addTimeMarker",
    "createEmpty",
    "createFromWorld",
    "createTickingArea",
    "registerClock",
    "registerCommand",
    "registerCustomComponent",
    "registerCustomDimension",
    "registerEnum",
    "saveAs",
    "triggerEvent",
];

/// This comes after every model has been registered.
pub(super) fn watch(members: &mut Members) {
    for name in SLOW {
        members.wrap(name, |cx, model| {
            // The script cannot see this result: it is stopped as soon as the call returns.
            if cx.script.watch.poll() { Ok(Value::UNDEFINED) } else { model() }
        });
    }
    for name in KEEP_TEXT {
        members.wrap(name, |cx, model| model().inspect(|_| host_memory::charge_kept_text(cx)));
    }
}
