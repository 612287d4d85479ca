//! Connects Rust functions to script members: arguments, results, classes and errors.

pub(super) mod api;
pub(crate) mod args;
pub(super) mod block_filter;
pub(super) mod call;
pub(super) mod classes;
pub(super) mod context;
pub(super) mod declared;
pub(super) mod dispatch;
pub(crate) mod library;
pub(super) mod live_event;
pub(super) mod named_objects;
mod recycler;
pub(crate) mod registry;
pub(crate) mod results;
pub(crate) mod throw;
