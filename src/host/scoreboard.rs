//! Objectives, and the scores that participants have in them.

use serde::{Deserialize, Serialize};

use super::{EntityId, Name, World, script_enum};

/// Whoever can have a score.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Participant {
    /// A player, whose scores outlast their visit.
    Player(EntityId),
    /// Any other entity, whose scores end with it.
    Entity(EntityId),
    /// A name that stands for nobody.
    Fake(Name),
}

impl Participant {
    /// The participant that an entity is, if it is in the world.
    pub fn of(world: &dyn World, id: EntityId) -> Option<Self> {
        Some(if world.entity(id)?.kind.is_player() { Self::Player(id) } else { Self::Entity(id) })
    }

    /// What the scoreboard calls them, in the game's words.
    pub(crate) fn display_name(&self, world: &dyn World) -> Name {
        match self {
            Self::Player(id) => match world.players().and_then(|players| players.player(*id)) {
                Some(player) => player.name,
                None => Name::fixed("commands.scoreboard.players.offlinePlayerName"),
            },
            Self::Entity(id) => id.to_string().into(),
            Self::Fake(name) => name.clone(),
        }
    }
}

script_enum! {
    /// Where an objective can be shown.
    pub enum DisplaySlot as "DisplaySlotId" { BelowName = "BelowName", List = "List", Sidebar = "Sidebar" }
}

/// What a [`DisplaySlot`] shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Displayed {
    /// The objective's id.
    pub objective: Name,
    /// Whether the lowest score comes first.
    pub ascending: bool,
}

/// Reads the scoreboard, which all packs share. Objectives are named by their ids.
pub trait Scoreboard {
    /// The ids of all objectives.
    fn objectives(&self) -> Vec<Name>;

    /// The name shown for an objective; `None` if there is no such objective.
    fn display_name(&self, objective: &str) -> Option<Name>;

    /// One score.
    fn score(&self, objective: &str, participant: &Participant) -> Option<i32>;

    /// All who have a score in any objective.
    fn participants(&self) -> Vec<Participant>;

    /// The number of a participant who has any score. No two participants ever get the same one.
    fn identity(&self, participant: &Participant) -> Option<u64>;

    /// What a slot shows.
    fn displayed(&self, slot: DisplaySlot) -> Option<Displayed>;

    /// All scores of an objective.
    fn scores(&self, objective: &str) -> Vec<(Participant, i32)> {
        let scored = |who| self.score(objective, &who).map(|score| (who, score));
        self.participants().into_iter().filter_map(scored).collect()
    }
}

/// Writes the scoreboard.
pub trait ScoreboardMut: Scoreboard {
    /// Adds an objective that does not exist yet.
    fn add_objective(&mut self, objective: Name, display_name: Name);

    /// Removes an objective with its scores, and clears the slots that show it.
    fn remove_objective(&mut self, objective: &str);

    /// Stores a score in an objective that exists, or deletes it if `score` is `None`.
    fn set_score(&mut self, objective: &str, participant: &Participant, score: Option<i32>);

    /// Shows an objective that exists in a slot, or clears the slot.
    fn display(&mut self, slot: DisplaySlot, displayed: Option<Displayed>);
}
