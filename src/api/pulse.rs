//! Shows another thread which pack is running, so that it can notice one that cannot be interrupted.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

#[derive(Default)]
pub(crate) struct Pulse(Mutex<Option<Box<Beat>>>);

/// The run of the pack that was entered last.
#[derive(Clone)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) struct Beat {
    pub pack: Arc<str>,
    pub limit: Duration,
    pub since: Instant,
}

impl Pulse {
    pub fn current(&self) -> MutexGuard<'_, Option<Box<Beat>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
