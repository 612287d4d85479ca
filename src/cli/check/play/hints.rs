//! Turns what a script compared a player's input with into new moves.

use super::kinds::TAG;
use super::moves::MARKERS;
use super::scene::Scene;
use super::step::{Move, Slot, Step};
use crate::host::Name;

/// A longer string is nothing that a player types.
const LONGEST: usize = 80;
/// How many of the ids that contain a part are tried.
const MOST_MATCHES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Test {
    Equal,
    Start,
    Part,
    /// A call of `hasTag`.
    Tag,
}

pub(super) struct Hint {
    pub test: Test,
    /// One of the [`words`] of the move.
    word: String,
    pub other: String,
    /// Whether a task made the comparison, as it may whatever the players do.
    pub is_polled: bool,
}

/// The strings that a script may get from a move.
pub(super) fn words(steps: &[Step]) -> Vec<String> {
    let mut words = MARKERS.map(str::to_owned).to_vec();
    for (slot, value) in steps.iter().flat_map(Step::slots) {
        match slot {
            Slot::Item | Slot::Block | Slot::Mob => {
                words.extend([value, without_namespace(value)].map(str::to_owned))
            }
            Slot::Text if MARKERS.iter().any(|marker| value.contains(marker)) => {
                words.push(value.to_owned());
                words.extend(value.split(' ').next().map(str::to_owned));
            }
            _ => {}
        }
    }
    words
}

fn without_namespace(id: &str) -> &str {
    id.split_once(':').map_or(id, |(_, name)| name)
}

/// The ids that a slot takes.
pub(super) fn ids(scene: &Scene, slot: Slot) -> Vec<Name> {
    let catalog = scene.catalog;
    let mut ids: Vec<_> = match slot {
        Slot::Item => catalog.items().map(|item| item.id()).collect(),
        Slot::Block => catalog.blocks().map(|block| block.id()).collect(),
        Slot::Mob => catalog.entities().map(|mob| mob.id()).collect(),
        _ => Vec::new(),
    };
    ids.retain(|id| takes(scene, slot, id));
    ids.sort();
    ids
}

/// Whether an operator could get or make `id`.
pub(super) fn takes(scene: &Scene, slot: Slot, id: &str) -> bool {
    match slot {
        _ if id == "minecraft:air" => false,
        Slot::Item => scene.catalog.item(id).is_some(),
        Slot::Block => scene.catalog.block(id).is_some(),
        Slot::Mob => scene
            .catalog
            .entity(id)
            .is_some_and(|mob| mob.definition().summonable && !mob.is_player_or_item()),
        _ => false,
    }
}

impl Hint {
    pub fn new(test: &str, word: &str, other: &str, is_polled: bool) -> Option<Self> {
        let test = match test {
            "equal" => Test::Equal,
            "start" => Test::Start,
            "part" => Test::Part,
            _ => Test::Tag,
        };
        let can_be_typed = other.len() <= LONGEST && !other.contains(char::is_control);
        can_be_typed.then(|| Self {
            test,
            word: word.to_owned(),
            other: other.to_owned(),
            is_polled,
        })
    }

    /// The moves like `steps` that may pass the script's test, each with the slot that was changed.
    pub fn apply(&self, steps: &[Step], scene: &Scene) -> Vec<(Slot, Move)> {
        if self.test == Test::Tag {
            let actor = steps.last().map(|step| TAG.with(step.player, &[&self.other]));
            let tagged =
                actor.filter(|tag| !steps.contains(tag)).map(|tag| [&[tag], steps].concat());
            return tagged.map(|steps| (Slot::Word, steps)).into_iter().collect();
        }
        let mut moves = Vec::new();
        for (at, step) in steps.iter().enumerate() {
            for (index, (slot, value)) in step.slots().enumerate() {
                for value in self.values(slot, value, scene) {
                    let mut steps = steps.to_vec();
                    steps[at].values[index] = value;
                    moves.push((slot, steps));
                }
            }
        }
        moves
    }

    fn values(&self, slot: Slot, value: &str, scene: &Scene) -> Vec<String> {
        let Self { word, other, .. } = self;
        let put = |new: &str| value.replacen(word, new, 1);
        match (slot, self.test) {
            _ if !value.contains(word) => Vec::new(),
            (Slot::Text, Test::Start) if !other.ends_with(char::is_alphanumeric) => {
                vec![put(&format!("{other}{}", MARKERS[0]))]
            }
            (Slot::Text, _) => vec![put(other)],
            (Slot::Json, _) => {
                let quoted = |text| serde_json::json!(text).to_string();
                vec![value.replacen(&quoted(word), &quoted(other), 1)]
            }
            _ if value != word && without_namespace(value) != word => Vec::new(),
            (_, Test::Equal) => {
                let id = Name::namespaced(other);
                takes(scene, slot, &id).then(|| id.to_string()).into_iter().collect()
            }
            _ => {
                let matches = ids(scene, slot).into_iter().filter(|id| id.contains(other));
                matches.take(MOST_MATCHES).map(|id| id.to_string()).collect()
            }
        }
    }
}
