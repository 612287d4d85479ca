//! What scripts see, written once for every engine.
//!
//! The generated [`table`](crate::table) says which exports and members exist, and with what privileges.
//! `classes` builds them in a realm when a script first needs them, `dispatch` checks each call, and
//! `members` holds the models. A member with no model throws by name.

pub(crate) mod args;
mod built_ins;
mod call;
mod classes;
#[cfg(test)]
mod compatibility;
mod console;
mod declared;
mod dispatch;
pub(crate) mod events;
mod faults;
mod globals;
mod guard_module;
#[cfg(test)]
mod guardable;
mod hints;
mod ledger;
pub(crate) mod library;
mod members;
mod meter;
mod modules;
mod open_forms;
mod own_effects;
mod promises;
mod pulse;
mod recycler;
mod registry;
mod results;
pub(crate) mod scheduler;
mod script;
mod session;
#[cfg(test)]
mod tests;
pub(crate) mod throw;
mod trips;

pub(crate) use call::{Access, Call, Cx, Phase};
pub(crate) use meter::TimingWarnings;
#[cfg(feature = "cli")]
pub(crate) use pulse::Pulse;
pub(crate) use script::{Callback, Script};
pub use session::Watchdog;
pub(crate) use session::{Session, Settings};
