//! What players see and hear.

pub(crate) mod cues;
pub(crate) mod fog;
pub(crate) mod forms;
pub(crate) mod live;
pub(crate) mod screen;
pub(crate) mod shapes;

use crate::api::binding::registry::Members;

pub(super) fn register(members: &mut Members) {
    cues::register(members);
    fog::register(members);
    forms::register(members);
    live::register(members);
    screen::register(members);
    shapes::register(members);
}
