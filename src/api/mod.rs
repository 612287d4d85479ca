//! What scripts see, written once for every engine.
//!
//! The generated [`table`](crate::table) says which exports and members exist, and with what privileges.
//! `classes` builds them in a realm when a script first needs them, `dispatch` checks each call, and
//! `members` holds the models. A member with no model throws by name.

pub(crate) mod binding;
#[cfg(test)]
mod compatibility;
pub(crate) mod events;
#[cfg(test)]
mod guardable;
mod members;
pub(crate) mod runtime;
#[cfg(test)]
mod tests;

pub(crate) use binding::call::{Access, Call, Phase, RealmContext};
#[cfg(feature = "cli")]
pub(crate) use runtime::heartbeat::Heartbeat;
pub(crate) use runtime::meter::TimingWarnings;
pub(crate) use runtime::pack_runtime::{Callback, PackRuntime};
pub use runtime::session::Watchdog;
pub(crate) use runtime::session::{Session, Settings};
