//! What a pack runs in: its realm, modules, tasks, promises and watchdog.

pub(super) mod backlog;
mod built_ins;
mod console;
mod deferred_writes;
mod entry_wrapper;
pub(crate) mod faults;
pub(super) mod globals;
pub(super) mod heartbeat;
mod hints;
pub(super) mod host_memory;
pub(super) mod listeners;
pub(super) mod meter;
pub(super) mod modules;
pub(super) mod open_forms;
pub(super) mod pack_runtime;
pub(super) mod promises;
mod registrations;
mod scheduler;
pub(super) mod session;
mod top_level;
mod tracking;
mod trips;
