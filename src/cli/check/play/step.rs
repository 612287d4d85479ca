//! One thing that a player or the world does, as a sentence and as a line of a test.

use std::hash::{Hash, Hasher};

use super::kinds;

/// Alex is an operator, and the others are members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Player {
    Alex,
    Sam,
    Kai,
}

impl Player {
    pub const ALL: [Self; 3] = [Self::Alex, Self::Sam, Self::Kai];

    pub fn name(self) -> &'static str {
        match self {
            Self::Alex => "Alex",
            Self::Sam => "Sam",
            Self::Kai => "Kai",
        }
    }

    /// Whom this player deals with.
    pub fn partner(self) -> Self {
        if self == Self::Alex { Self::Sam } else { Self::Alex }
    }
}

/// What a step asks of its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Needs {
    Nobody,
    Absent,
    Present,
    Alive,
    /// Alive, and with no form on the screen.
    Free,
    /// A form to answer.
    Form,
}

/// What the value of a step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Slot {
    Item,
    Block,
    Mob,
    /// What a player types.
    Text,
    /// A string that play does not vary.
    Word,
    /// JSON, which goes into the code as it is.
    Json,
}

/// A kind of step. In its texts, `{p}` is the player, `{q}` their partner and `{0}` the first value.
#[derive(Debug)]
pub(super) struct Kind {
    pub says: &'static str,
    pub code: &'static str,
    pub slots: &'static [Slot],
    pub needs: Needs,
    /// Whether a tick passes after it.
    pub ticks: bool,
    /// What puts things back once the move is over. It gets the same values.
    pub undo: Option<&'static Kind>,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.code.hash(hasher);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::cli::check) struct Step {
    pub(super) kind: &'static Kind,
    pub(super) player: Player,
    pub(super) values: Vec<String>,
}

/// Steps that belong together, such as holding an item and using it.
pub(super) type Move = Vec<Step>;

/// What the code of a step may use, by name.
pub(super) const HELPERS: [(&str, &str); 5] = [
    ("alex", "let alex;"),
    ("sam", "let sam;"),
    ("kai", "let kai;"),
    ("mob", "let mob;"),
    (
        "ahead",
        "const ahead = ({ dimension, location: { x, y, z } }, up = 1) => dimension.getBlock({ x, y: y + up, z: z + 2 });",
    ),
];

impl Kind {
    pub fn by(&'static self, player: Player) -> Step {
        self.with(player, &[])
    }

    pub fn with(&'static self, player: Player, values: &[&str]) -> Step {
        Step { kind: self, player, values: values.iter().map(|&value| value.to_owned()).collect() }
    }
}

impl Step {
    pub(super) fn join(player: Player) -> Self {
        let kind = if player == Player::Alex { &kinds::JOIN_AS_OPERATOR } else { &kinds::JOIN };
        kind.with(player, &[player.name()])
    }

    /// A short wait runs every tick, and a long one jumps to its end.
    pub(super) fn wait(ticks: u64) -> Self {
        let kind = if ticks <= 3 { &kinds::WAIT } else { &kinds::SKIP };
        kind.with(Player::Alex, &[&ticks.to_string()])
    }

    pub(super) fn undo(&self) -> Option<Self> {
        Some(Self { kind: self.kind.undo?, ..self.clone() })
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = (Slot, &str)> {
        self.kind.slots.iter().copied().zip(self.values.iter().map(String::as_str))
    }

    pub(super) fn involves_partner(&self) -> bool {
        self.kind.code.contains("{q}")
    }

    /// Fills in a text in one pass, so that a value which looks like a mark stays as it is.
    fn fill(
        &self,
        text: &str,
        name: fn(Player) -> String,
        value: fn(Slot, &str) -> String,
    ) -> String {
        let mut parts = text.split('{');
        let mut filled = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (mark, rest) = part.split_once('}').unwrap_or_default();
            let slot = mark.parse().ok().and_then(|index| self.slots().nth(index));
            filled += &match (mark, slot) {
                ("p", _) => name(self.player) + rest,
                ("q", _) => name(self.player.partner()) + rest,
                (_, Some((slot, text))) => value(slot, text) + rest,
                _ => format!("{{{part}"),
            };
        }
        filled
    }

    pub(super) fn code(&self) -> String {
        let literal = |slot, text: &str| match slot {
            Slot::Json => text.to_owned(),
            _ => serde_json::json!(text).to_string(),
        };
        let code = self.fill(self.kind.code, |player| player.name().to_lowercase(), literal);
        if self.kind.ticks { code + " await sim.tick();" } else { code }
    }

    fn words(&self) -> String {
        let shown = |slot, text: &str| match slot {
            Slot::Text => serde_json::json!(text).to_string(),
            _ => text.to_owned(),
        };
        self.fill(self.kind.says, |player| player.name().to_owned(), shown)
    }
}

/// Steps as sentences: one for each run of steps by one player.
pub(in crate::cli::check) fn sentences(steps: &[Step]) -> Vec<String> {
    let actor = |step: &Step| (step.kind.needs != Needs::Nobody).then_some(step.player);
    let sentence = |run: &[Step]| {
        let words = run.iter().map(Step::words).collect::<Vec<_>>().join(", ");
        actor(&run[0]).map_or(words.clone(), |player| format!("{} {words}", player.name()))
    };
    steps.chunk_by(|a, b| actor(a) == actor(b)).map(sentence).collect()
}
