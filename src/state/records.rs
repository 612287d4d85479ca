//! Splits the state into the records that a host keeps, and puts it together from them.

use serde::Deserialize;

use super::format::{decode, encode};
use super::{AreaOwner, TickingAreas, WorldState};
use crate::definitions::structure::{Structure, bounds};
use crate::host::{BlockPos, Name};
use crate::{Error, ErrorKind};

const TICK: &str = "tick";
const TICKING_AREAS: &str = "ticking_areas";
const SCHEDULE: &str = "schedule";
/// Each of these two is followed by a slash, and by the id of a structure or the place of a chunk.
const STRUCTURE: &str = "structure";
const BLOCK_TICKS: &str = "block_ticks";

/// How the state differs from what the host has.
#[derive(Default)]
pub(crate) struct Unsaved {
    pub ticking_areas: bool,
    pub schedule: bool,
    /// The tick that the host has.
    saved_tick: u64,
}

/// Which records are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Saving {
    /// Those that something other than the passing of time has changed.
    Changes,
    /// Also the number of the tick, and the timers of blocks that have only ticked.
    Everything,
}

/// A key, and the new bytes of its record unless that is deleted.
pub(crate) type Update = (String, Result<Option<Vec<u8>>, Error>);

/// All that is read of a structure before it is used, since its types may be those of a later pack.
#[derive(Deserialize)]
struct Outline {
    size: BlockPos,
}

impl WorldState {
    /// The state that a host's records hold, and its tick.
    pub fn from_records(records: Vec<(String, Vec<u8>)>) -> Result<(Self, u64), Error> {
        let mut state = Self { is_restored: true, ..Self::default() };
        for (key, bytes) in records {
            let context = format_args!("the saved record `{key}` cannot be read");
            state.read_record(&key, bytes).map_err(|error| error.prefixed(context))?;
        }
        let tick = state.unsaved.saved_tick;
        Ok((state, tick))
    }

    fn read_record(&mut self, key: &str, bytes: Vec<u8>) -> Result<(), Error> {
        match key.split_once('/').unwrap_or((key, "")) {
            (TICK, "") => self.unsaved.saved_tick = decode(&bytes)?,
            (TICKING_AREAS, "") => self.ticking_areas = TickingAreas(decode(&bytes)?),
            (SCHEDULE, "") => self.schedule = decode(&bytes)?,
            (BLOCK_TICKS, _) => self.block_ticks.restore(decode(&bytes)?),
            (STRUCTURE, id) => {
                let Outline { size } = decode(&bytes)?;
                self.structures.restore(Name::new(id), bounds(size).volume(), bytes);
            }
            _ => {
                // If a newer release wrote it, this says so.
                decode::<serde::de::IgnoredAny>(&bytes)?;
                return Err(Error::new(ErrorKind::Input, "beforehand has no such record"));
            }
        }
        Ok(())
    }

    /// The records that differ from the host's, which then count as saved.
    pub fn take_updates(&mut self, tick: u64, saving: Saving) -> Vec<Update> {
        // Every field is named, so that a new one cannot be forgotten here.
        let Self {
            structures,
            ticking_areas,
            schedule,
            block_ticks,
            unsaved,
            screens: _,
            label_quota: _,
            ticking_entities: _,
            pack_ids: _,
            is_restored: _,
        } = self;
        let mut updates = Vec::new();
        for (id, structure) in structures.take_unsaved() {
            let bytes = structure.as_deref().map(encode::<Structure>).transpose();
            updates.push((format!("{STRUCTURE}/{id}"), bytes));
        }
        for ((dimension, x, z), timers) in block_ticks.take_unsaved(saving) {
            updates.push((format!("{BLOCK_TICKS}/{}/{x}/{z}", dimension.0), list(&timers)));
        }
        if std::mem::take(&mut unsaved.ticking_areas) {
            let areas: Vec<_> = ticking_areas.of(&AreaOwner::Commands).collect();
            updates.push((TICKING_AREAS.to_owned(), list(&areas)));
        }
        if std::mem::take(&mut unsaved.schedule) {
            updates.push((SCHEDULE.to_owned(), list(schedule)));
        }
        // The other records count from the tick, so it goes with any of them.
        if tick != unsaved.saved_tick && (saving == Saving::Everything || !updates.is_empty()) {
            unsaved.saved_tick = tick;
            updates.push((TICK.to_owned(), encode(&tick).map(Some)));
        }
        updates
    }
}

/// An empty list has no record.
fn list(items: &[impl serde::Serialize]) -> Result<Option<Vec<u8>>, Error> {
    (!items.is_empty()).then(|| encode(&items)).transpose()
}
