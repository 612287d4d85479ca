//! Bounds a store whose size is slow to measure, and from which things go without notice.

/// About what one entry of a map or a list takes, beside its text.
pub(crate) const ENTRY_BYTES: usize = 64;

/// Adds up what is written, and measures the store only when that could have filled it. So a write
/// costs a constant time on average, and a store can pass its limit by an eighth.
#[derive(Default)]
pub(crate) struct Quota {
    measured: usize,
    measured_at: u64,
    written: usize,
}

impl Quota {
    /// Says whether there is room to write `bytes`. A full store is measured again once a tick.
    pub fn admits(
        &mut self,
        bytes: usize,
        limit: usize,
        tick: u64,
        measure: impl FnOnce() -> usize,
    ) -> bool {
        self.written = self.written.saturating_add(bytes);
        let is_due = match limit.checked_sub(self.measured) {
            Some(room) => self.written > room.max(limit / 8),
            None => tick != self.measured_at,
        };
        if is_due {
            *self =
                Self { measured: measure().saturating_add(bytes), measured_at: tick, written: 0 };
        }
        self.measured <= limit
    }
}
