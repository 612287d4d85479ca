//! Calls that only show something.

use super::{Datum, DimensionId, EntityId};

/// Who a [`Cue`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Every player.
    Everyone,
    /// The players in a dimension.
    Dimension(DimensionId),
    /// One entity, as a rule a player.
    Entity(EntityId),
}

/// A script's call that shows something and changes nothing: a message, sound, particle or title.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// Who it is for.
    pub audience: Audience,
    /// The method's name in the typings, such as `sendMessage` or `playSound`.
    pub call: &'static str,
    /// Its arguments, as the typings describe them.
    pub args: Vec<Datum>,
}

impl Cue {
    /// The first argument as plain text. Raw messages are flattened, with their keys untranslated.
    pub fn text(&self) -> String {
        let mut text = String::new();
        self.args.iter().take(1).for_each(|message| flatten(message, &mut text));
        text
    }
}

fn flatten(message: &Datum, text: &mut String) {
    match message {
        Datum::Text(plain) => text.push_str(plain),
        Datum::List(parts) => parts.iter().for_each(|part| flatten(part, text)),
        Datum::Record(raw) => {
            ["text", "translate", "rawtext"]
                .iter()
                .filter_map(|key| raw.get(key))
                .for_each(|part| flatten(part, text));
        }
        _ => {}
    }
}
