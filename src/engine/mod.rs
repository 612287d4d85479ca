//! The seam between the bridge and a JavaScript engine, and one adapter for each engine.
//!
//! An adapter implements [`Realm`] and calls back through [`Embedder`]. It knows nothing of
//! Minecraft, privileges or events.

#![allow(unsafe_code)]

mod cache;
mod lend;
#[cfg(feature = "quickjs")]
mod quickjs;
mod seam;
mod watch;

use std::rc::Rc;

pub(crate) use cache::CodeCache;
pub(crate) use lend::{Lendable, Lender};
pub(crate) use seam::*;
pub(crate) use watch::{Stopwatch, Trip, Watch};

use crate::Error;

/// The JavaScript engine that runs a bridge's packs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// QuickJS, the game's own engine family, with a hard interrupt and a memory cap.
    #[default]
    QuickJs,
}

/// What a realm is made with.
pub(crate) struct RealmOptions {
    pub embedder: Rc<dyn Embedder>,
    pub watch: Rc<Watch>,
    pub memory_limit: usize,
    pub cache: Option<CodeCache>,
}

impl Engine {
    /// Starts an isolated runtime with one global object.
    pub(crate) fn realm(self, options: RealmOptions) -> Result<Rc<dyn Realm>, Error> {
        match self {
            Self::QuickJs => quickjs::start(options),
        }
    }
}
