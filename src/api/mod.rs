//! What scripts see, written once for every engine.
//!
//! The generated [`table`](crate::table) says which exports and members exist, and with what privileges.
//! `classes` builds them in a realm when a script first needs them, `dispatch` checks each call, and
//! `members` holds the models. A member with no model throws by name. `v1` adapts 1.x to those models.
//!
//! `members` may use `events`, and both use `binding` and `runtime`. Those two never import the others:
//! they reach them through the trait [`Api`](binding::api::Api).

pub(crate) mod binding;
pub(crate) mod events;
pub(crate) mod game_api;
pub(crate) mod members;
pub(crate) mod runtime;
#[cfg(test)]
mod tests;
pub(crate) mod v1;

pub(crate) use binding::call::{Access, Call, Phase};
pub(crate) use binding::context::RealmContext;
#[cfg(feature = "cli")]
pub(crate) use runtime::heartbeat::Heartbeat;
pub(crate) use runtime::meter::Pace;
pub(crate) use runtime::pack_runtime::{Callback, PackRuntime};
pub use runtime::session::Watchdog;
pub(crate) use runtime::session::{Session, Settings};
