//! Connects Rust functions to script members: arguments, results, classes and errors.

pub(crate) mod api;
pub(crate) mod args;
pub(crate) mod block_filter;
pub(crate) mod call;
pub(crate) mod classes;
pub(crate) mod declared;
pub(crate) mod dispatch;
pub(crate) mod library;
pub(crate) mod live_event;
pub(crate) mod named_objects;
mod recycler;
pub(crate) mod registry;
pub(crate) mod results;
pub(crate) mod throw;
