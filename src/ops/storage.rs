//! Reads the bridge's share of the world from the host's storage, and writes it back.

use super::{Ops, Part};
use crate::Error;
use crate::host::{BlockAt, Change, Payload};
use crate::state::{Saving, WorldState};

impl Ops<'_> {
    /// Takes the state from the host's records, unless that is done or it has no storage. After an
    /// error nothing is written to the storage.
    pub fn restore_state(&mut self) -> Result<(), Error> {
        let Some(storage) = self.world.storage().filter(|_| !self.state.is_restored) else {
            return Ok(());
        };
        let (restored, tick) = WorldState::from_records(storage.records()?)?;
        *self.state = WorldState { pack_ids: std::mem::take(&mut self.state.pack_ids), ..restored };
        self.log.resume_at(tick);
        self.ask_for_ticking_areas(true);
        Ok(())
    }

    /// Gives the host the records that have changed. Gives an error for each that could not be made.
    pub fn save_state(&mut self, saving: Saving) -> Vec<Error> {
        if !self.state.is_restored || self.require(Part::Storage).is_err() {
            return Vec::new();
        }
        let mut errors = Vec::new();
        for (key, bytes) in self.state.take_updates(self.log.tick(), saving) {
            match bytes {
                Ok(bytes) => {
                    _ = self
                        .write(Change::Record { key: key.into(), bytes: bytes.map(Payload::new) })
                }
                Err(error) => errors.push(error.prefixed(format_args!("`{key}` cannot be saved"))),
            }
        }
        errors
    }

    /// Lets go of state that has been saved, as the end of the process would.
    pub fn forget_state(&mut self) {
        if self.state.is_restored {
            self.ask_for_ticking_areas(false);
            *self.state = WorldState::default();
        }
    }

    /// Makes a block tick after `wait` ticks, or with `None` no more.
    pub fn set_block_timer(&mut self, at: BlockAt, wait: Option<u32>) {
        match wait {
            Some(wait) => {
                self.state.block_ticks.start(at, self.log.tick() + u64::from(wait.max(1)))
            }
            None => self.state.block_ticks.stop(at),
        }
    }
}
