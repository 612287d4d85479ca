//! Pending children: the mobs of a [`Split`](super::Split) or a [`Breed`](super::Breed), fully built
//! but not yet in the world.
//!
//! A [`Listener`] is lent the [`Birth`], and through its [`Children`] can construct, edit, replace,
//! append and remove. Scripts and WebAssembly go through the same [`Children`], so each check is
//! made in one place. What is left at the end joins the world once, in order.

mod arena;
mod birth;
mod checks;
mod delivery;
mod editor;
mod list;
mod listener;

pub(crate) use arena::Turn;
pub use arena::{ChildId, Token};
pub use birth::Birth;
pub(crate) use birth::Pending;
pub use checks::Refusal;
pub(super) use delivery::{ChildList, deliver};
pub use editor::Editor;
pub use list::Children;
pub(super) use listener::Sealed;
pub use listener::{Listener, SpawnsChildren};
#[cfg(feature = "wasm")]
pub(crate) use {arena::ArenaSlot, checks::check_text};
