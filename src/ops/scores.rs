//! The scoreboard.

use super::labels::name_bytes;
use super::{OpError, Ops};
use crate::host::*;

impl Ops<'_> {
    fn board(&mut self) -> Result<&dyn Scoreboard, MissingPart> {
        Ok(self.world.scoreboard_mut().needs("ScoreboardMut")?)
    }

    fn has_objective(&mut self, objective: &str) -> Result<bool, MissingPart> {
        Ok(self.board()?.display_name(objective).is_some())
    }

    /// Adds an objective, which by default is shown as its id. Gives `false` if the id is taken.
    pub fn add_objective(
        &mut self,
        objective: Name,
        display_name: Option<Name>,
    ) -> Result<bool, OpError> {
        if self.has_objective(&objective)? {
            return Ok(false);
        }
        let display_name = display_name.unwrap_or_else(|| objective.clone());
        self.reserve_label(objective.len() + display_name.len())?;
        self.write(Change::ObjectiveAdded { objective, display_name })?;
        Ok(true)
    }

    /// Removes an objective with its scores, and says whether it existed.
    pub fn remove_objective(&mut self, objective: Name) -> Result<bool, MissingPart> {
        if !self.has_objective(&objective)? {
            return Ok(false);
        }
        self.write(Change::ObjectiveRemoved { objective }).map(|()| true)
    }

    /// Stores a score in an objective that exists.
    pub fn set_score(
        &mut self,
        objective: Name,
        participant: Participant,
        score: i32,
    ) -> Result<(), OpError> {
        // A score that exists can be changed even when there is no room for new ones.
        if self.board()?.score(&objective, &participant).is_none() {
            self.reserve_label(name_bytes(&participant))?;
        }
        Ok(self.write(Change::Score { objective, participant, score: Some(score) })?)
    }

    /// Deletes a score, and says whether it existed.
    pub fn reset_score(
        &mut self,
        objective: Name,
        participant: Participant,
    ) -> Result<bool, MissingPart> {
        if self.board()?.score(&objective, &participant).is_none() {
            return Ok(false);
        }
        self.write(Change::Score { objective, participant, score: None }).map(|()| true)
    }

    /// Shows an objective in a slot, or clears the slot. Gives `false` if there is no such objective.
    pub fn display_objective(
        &mut self,
        slot: DisplaySlot,
        displayed: Option<Displayed>,
    ) -> Result<bool, MissingPart> {
        if let Some(Displayed { objective, .. }) = &displayed
            && !self.has_objective(objective)?
        {
            return Ok(false);
        }
        self.write(Change::Display { slot, displayed }).map(|()| true)
    }
}
