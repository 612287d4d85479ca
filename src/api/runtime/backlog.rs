//! What a pack on 1.x of the API has left for the end of a tick.

use super::pack_runtime::Callback;
use crate::engine::Frame;
use crate::table::Member;

#[derive(Default)]
pub(crate) struct Backlog {
    pub(super) has_top_level_ended: bool,
    pub commands: Vec<QueuedCommand>,
    /// The tick whose own tasks or events queued the commands and promises that are waiting.
    pub held_in: Option<u64>,
}

/// A call of `runCommandAsync`.
pub(crate) struct QueuedCommand {
    pub member: Member,
    /// The entity or dimension.
    pub runner: Callback,
    pub line: Callback,
    pub resolve: Callback,
    pub reject: Callback,
    /// The call, which is the place of a failure that nothing handles.
    pub frames: Vec<Frame>,
}
