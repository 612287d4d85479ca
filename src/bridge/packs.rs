//! What a host can see of the loaded packs.

use std::time::Duration;

use super::Bridge;
use crate::Pack;

/// A pack in a [`Bridge`], and what it has used so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoadedPack {
    /// The pack.
    pub pack: Pack,
    /// Whether it has tripped a limit, and runs no more until it is [reloaded](Bridge::reload).
    pub is_stopped: bool,
    /// How long its scripts have run since it was loaded, with all that their calls caused.
    ///
    /// The share of before-events is an estimate: while they take under 10 µs, one in 61 is timed.
    pub time: Duration,
    /// The size of its script heap in bytes; `None` if it is stopped, or the engine cannot tell.
    pub memory: Option<usize>,
}

impl Bridge {
    /// The loaded packs, in the order in which their listeners run.
    pub fn packs(&self) -> impl Iterator<Item = LoadedPack> {
        self.scripts.iter().map(|script| LoadedPack {
            pack: script.pack.clone(),
            is_stopped: script.is_stopped(),
            time: script.time_used(),
            memory: script.memory_used(),
        })
    }
}
