//! The bridge's share of a world: when it is read from the host's storage, and when it is written.

use super::Bridge;
use crate::host::WorldMut;
use crate::state::Saving;
use crate::{Error, Report};

impl Bridge {
    /// Brings the world's [`Storage`](crate::host::Storage) wholly up to date. Call this just before
    /// you write the world to disk; [`shutdown`](Self::shutdown) does it for you.
    ///
    /// Each tick already stores what scripts and commands have changed. This adds what only the
    /// passing of time changes: the number of the tick, and the timers of blocks.
    pub fn save(&mut self, world: &mut dyn WorldMut) {
        self.start_block_timers(world);
        self.store(world, Saving::Everything);
    }

    pub(super) fn store(&mut self, world: &mut dyn WorldMut, saving: Saving) {
        for error in self.pipeline.ops(world).save_state(saving) {
            self.session.report(Report::Error(error));
        }
    }

    /// Reads the storage, if that has not been done. It comes before anything that could write to it.
    pub(super) fn restore(&mut self, world: &mut dyn WorldMut) -> Result<(), Error> {
        let restored = self.pipeline.ops(world).restore_state();
        self.has_refused_storage = restored.is_err();
        self.session.tick.set(self.pipeline.tick());
        restored
    }

    /// The same for a tick, which reports a failure once and does not try again.
    pub(super) fn restore_or_report(&mut self, world: &mut dyn WorldMut) {
        if !self.has_refused_storage
            && let Err(error) = self.restore(world)
        {
            self.session.report(Report::Error(error));
        }
    }
}
