//! The seam between the bridge and a JavaScript engine, and one adapter for each engine.
//!
//! An adapter implements [`Realm`] and calls back through [`Embedder`]. It knows nothing of
//! Minecraft, privileges or events.

#![allow(unsafe_code)]

#[cfg(all(feature = "quickjs", feature = "deno-stand-in"))]
compile_error!("`quickjs` and `deno-stand-in` each link a QuickJS: turn the default features off");

#[cfg(feature = "boa")]
mod boa;
mod cache;
#[cfg(feature = "deno-adapter")]
mod deno;
mod lend;
#[cfg(feature = "quickjs")]
mod quickjs;
mod scope_rule;
mod seam;
#[allow(dead_code, reason = "not every adapter needs it")]
mod slots;
mod stack;
#[cfg(test)]
mod tests;
mod value;
mod watch;

use std::rc::Rc;

pub(crate) use cache::CodeCache;
pub(crate) use lend::{Lendable, Lender};
pub(crate) use seam::*;
#[cfg(feature = "wasm")]
pub(crate) use stack::bytes_left as stack_bytes_left;
pub(crate) use value::{Handle, Value, View};
pub(crate) use watch::{Stopwatch, Trip, Watch};

use crate::{Error, ErrorKind};

/// The JavaScript engine that runs a bridge's packs. Each needs the crate feature that it names.
///
/// The default is the first of these that was built. So it is Boa only in a build that turns the
/// default features off and asks for `boa` alone, and no other crate's features can make it Boa.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// QuickJS (`quickjs`), the game's own engine family, with a hard interrupt and a memory cap.
    QuickJs,
    /// V8 through deno_core (`deno`), with termination and a heap cap. Experimental.
    Deno,
    /// Boa (`boa`), in pure Rust. Only for scripts that you trust: it has loop, recursion and stack
    /// limits, but no interrupt and no memory cap, so a script can hang or exhaust the host.
    BoaUninterruptible,
}

type Adapter = fn(RealmOptions) -> Result<Rc<AnyRealm>, Error>;

/// The engines of this build, the default first.
const BUILT: &[(Engine, Adapter)] = &[
    #[cfg(feature = "quickjs")]
    (Engine::QuickJs, quickjs::start),
    #[cfg(feature = "deno-adapter")]
    (Engine::Deno, deno::start),
    #[cfg(feature = "boa")]
    (Engine::BoaUninterruptible, boa::start),
];

impl Default for Engine {
    fn default() -> Self {
        BUILT.first().map_or(Self::QuickJs, |&(engine, _)| engine)
    }
}

/// Any realm that this build can make. Where that is only QuickJS's or only Boa's, calls to it are inlined.
pub(crate) type AnyRealm = cfg_select! {
    all(feature = "quickjs", not(any(feature = "boa", feature = "deno-adapter"))) => { quickjs::QuickJs }
    all(feature = "boa", not(any(feature = "quickjs", feature = "deno-adapter"))) => { boa::Boa }
    _ => { dyn Realm }
};

/// What a realm is made with.
pub(crate) struct RealmOptions {
    pub embedder: Rc<dyn Embedder>,
    pub watch: Rc<Watch>,
    #[allow(dead_code, reason = "not every adapter needs it")]
    pub memory_limit: usize,
    #[allow(dead_code, reason = "not every adapter needs it")]
    pub cache: Option<CodeCache>,
}

impl Engine {
    /// Every engine, built or not.
    #[cfg(feature = "cli")]
    pub(crate) const ALL: [Self; 3] = [Self::QuickJs, Self::BoaUninterruptible, Self::Deno];

    /// The engine's name on the command line, which is also its crate feature.
    pub fn name(self) -> &'static str {
        match self {
            Self::QuickJs => "quickjs",
            Self::Deno => "deno",
            Self::BoaUninterruptible => "boa",
        }
    }

    /// Starts an isolated runtime with one global object.
    pub(crate) fn realm(self, options: RealmOptions) -> Result<Rc<AnyRealm>, Error> {
        self.adapter()?(options)
    }

    /// Fails if this build lacks the engine.
    pub(crate) fn adapter(self) -> Result<Adapter, Error> {
        BUILT.iter().find(|(engine, _)| *engine == self).map(|&(_, start)| start).ok_or_else(|| {
            let name = self.name();
            let message = format!("this build has no {name} engine: enable the feature `{name}`");
            Error::new(ErrorKind::Engine, message)
        })
    }
}
