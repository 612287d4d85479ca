//! The scoreboard.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::host::{DisplaySlot, Displayed, Name, Participant, Scoreboard, ScoreboardMut};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Board {
    objectives: BTreeMap<Name, Objective>,
    identities: BTreeMap<Participant, Identity>,
    last_identity: u64,
    slots: BTreeMap<DisplaySlot, Displayed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Objective {
    display_name: Name,
    scores: BTreeMap<Participant, i32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Identity {
    number: u64,
    /// In how many objectives it has a score. It ends with the last.
    scores: usize,
}

impl Board {
    /// Deletes all of a participant's scores.
    pub(super) fn forget(&mut self, participant: &Participant) {
        self.identities.remove(participant);
        self.objectives.values_mut().for_each(|each| _ = each.scores.remove(participant));
    }

    fn count_score(&mut self, participant: &Participant) {
        let identity = self.identities.entry(participant.clone()).or_insert_with(|| {
            self.last_identity += 1;
            Identity { number: self.last_identity, scores: 0 }
        });
        identity.scores += 1;
    }

    fn discount_score(&mut self, participant: &Participant) {
        match self.identities.get_mut(participant) {
            Some(Identity { scores: scores @ 2.., .. }) => *scores -= 1,
            _ => _ = self.identities.remove(participant),
        }
    }
}

impl Scoreboard for Board {
    fn objectives(&self) -> Vec<Name> {
        self.objectives.keys().cloned().collect()
    }

    fn display_name(&self, objective: &str) -> Option<Name> {
        Some(self.objectives.get(objective)?.display_name.clone())
    }

    fn score(&self, objective: &str, participant: &Participant) -> Option<i32> {
        self.objectives.get(objective)?.scores.get(participant).copied()
    }

    fn participants(&self) -> Vec<Participant> {
        self.identities.keys().cloned().collect()
    }

    fn identity(&self, participant: &Participant) -> Option<u64> {
        Some(self.identities.get(participant)?.number)
    }

    fn displayed(&self, slot: DisplaySlot) -> Option<Displayed> {
        self.slots.get(&slot).cloned()
    }

    fn scores(&self, objective: &str) -> Vec<(Participant, i32)> {
        let scores = self.objectives.get(objective).into_iter().flat_map(|found| &found.scores);
        scores.map(|(participant, &score)| (participant.clone(), score)).collect()
    }
}

impl ScoreboardMut for Board {
    fn add_objective(&mut self, objective: Name, display_name: Name) {
        self.objectives
            .entry(objective)
            .or_insert(Objective { display_name, scores: BTreeMap::new() });
    }

    fn remove_objective(&mut self, objective: &str) {
        let Some(removed) = self.objectives.remove(objective) else { return };
        removed.scores.keys().for_each(|participant| self.discount_score(participant));
        self.slots.retain(|_, displayed| displayed.objective != objective);
    }

    fn set_score(&mut self, objective: &str, participant: &Participant, score: Option<i32>) {
        let Some(Objective { scores, .. }) = self.objectives.get_mut(objective) else { return };
        match (scores.get_mut(participant), score) {
            (Some(old), Some(new)) => *old = new,
            (None, Some(new)) => {
                scores.insert(participant.clone(), new);
                self.count_score(participant);
            }
            (Some(_), None) => {
                scores.remove(participant);
                self.discount_score(participant);
            }
            (None, None) => {}
        }
    }

    fn display(&mut self, slot: DisplaySlot, displayed: Option<Displayed>) {
        match displayed {
            Some(displayed) => self.slots.insert(slot, displayed),
            None => self.slots.remove(&slot),
        };
    }
}
