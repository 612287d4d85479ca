//! Starts and ends ticking areas.

use super::{OpError, Ops, Part};
use crate::host::{Change, MissingPart};
use crate::state::{AreaOwner, ChunkArea, TickingArea};

impl Ops<'_> {
    /// Adds a ticking area. Gives `false` if its owner already has one of that name.
    pub fn add_ticking_area(&mut self, new: TickingArea) -> Result<bool, OpError> {
        let areas = &self.state.ticking_areas;
        if areas.find(&new.owner, &new.name).is_some() {
            return Ok(false);
        }
        if !areas.has_room(&new.owner, new.area) {
            return Err(OpError::Full);
        }
        // Those of packs are temporary, as the typings say.
        if new.owner == AreaOwner::Commands {
            self.require(Part::Storage)?;
            self.state.unsaved.ticking_areas = true;
        }
        self.keep_loaded(new.area, true)?;
        self.state.ticking_areas.0.push(new);
        Ok(true)
    }

    /// Ends the areas of an owner that `is_meant` picks, and says whether there were any.
    pub fn remove_ticking_areas(
        &mut self,
        owner: &AreaOwner,
        is_meant: impl Fn(&TickingArea) -> bool,
    ) -> bool {
        let areas = &mut self.state.ticking_areas.0;
        let ended: Vec<_> =
            areas.extract_if(.., |area| area.owner == *owner && is_meant(area)).collect();
        // The host had `BlocksMut` when each of these was added.
        ended.iter().for_each(|ended| _ = self.keep_loaded(ended.area, false));
        self.state.unsaved.ticking_areas |= *owner == AreaOwner::Commands && !ended.is_empty();
        !ended.is_empty()
    }

    /// Tells the host of every area as a world starts, or withdraws them all as it ends.
    pub(super) fn ask_for_ticking_areas(&mut self, keep: bool) {
        for TickingArea { area, .. } in self.state.ticking_areas.0.clone() {
            _ = self.keep_loaded(area, keep);
        }
    }

    fn keep_loaded(&mut self, area: ChunkArea, keep: bool) -> Result<(), MissingPart> {
        let dimension = area.dimension;
        let Some(info) = self.world.dimension(dimension) else { return Ok(()) };
        self.write(Change::KeepLoaded { dimension, area: area.blocks(&info), keep })
    }
}
