//! Shows another thread which pack is running, so that it can notice one that cannot be interrupted.
//!
//! Every run of a script comes through here, so that side takes no lock and reads no clock.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Only one thread writes to it.
#[derive(Default)]
pub(crate) struct Heartbeat {
    /// Goes up whenever a run starts or ends.
    count: AtomicU64,
    /// The [`Beat`] of the pack that was entered last.
    current: AtomicU64,
    packs: Mutex<Vec<Arc<str>>>,
}

/// A run in one word: its pack's number, counted from 1, above its hang limit in milliseconds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Beat(u64);

impl Beat {
    pub fn new(pack: u32, limit: Duration) -> Self {
        Self(u64::from(pack) << 32 | limit.as_millis().min(u32::MAX.into()) as u64)
    }
}

impl Heartbeat {
    fn packs(&self) -> MutexGuard<'_, Vec<Arc<str>>> {
        self.packs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The number that stands for a pack of this name.
    pub(crate) fn number(&self, pack: &Arc<str>) -> u32 {
        let mut packs = self.packs();
        let index = packs.iter().position(|known| known == pack).unwrap_or_else(|| {
            packs.push(pack.clone());
            packs.len() - 1
        });
        index as u32 + 1
    }

    /// Shows `beat`, and gives the one that it replaces.
    pub(crate) fn replace(&self, beat: Beat) -> Beat {
        let outer = Beat(self.current.load(Ordering::Relaxed));
        self.count.store(self.count.load(Ordering::Relaxed) + 1, Ordering::Relaxed);
        // Whoever sees this beat also sees that the count has moved on.
        self.current.store(beat.0, Ordering::Release);
        outer
    }

    /// The pack that is running, if any, with its hang limit; and a count that stays the same for
    /// as long as that run goes on undisturbed.
    #[cfg(feature = "cli")]
    pub fn look(&self) -> (Option<(Arc<str>, Duration)>, u64) {
        let beat = self.current.load(Ordering::Acquire);
        let pack = ((beat >> 32) as usize).checked_sub(1).map(|index| self.packs()[index].clone());
        let limit = Duration::from_millis((beat as u32).into());
        (pack.map(|pack| (pack, limit)), self.count.load(Ordering::Relaxed))
    }
}
