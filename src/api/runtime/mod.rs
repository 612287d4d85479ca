//! What a pack runs in: its realm, modules, tasks, promises and watchdog.

pub(crate) mod built_ins;
pub(crate) mod console;
pub(crate) mod deferred_writes;
pub(crate) mod faults;
pub(crate) mod globals;
pub(crate) mod heartbeat;
pub(crate) mod hints;
pub(crate) mod host_memory;
pub(crate) mod listeners;
pub(crate) mod meter;
pub(crate) mod modules;
pub(crate) mod open_forms;
pub(crate) mod pack_runtime;
pub(crate) mod promises;
mod registrations;
pub(crate) mod scheduler;
pub(crate) mod session;
mod top_level;
pub(crate) mod trips;
