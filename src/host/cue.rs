//! Calls that only show something.

use super::{Datum, DimensionId, EntityId, Name};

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
    /// The method's name in the typings, such as `sendMessage` or `playSound`. Those of `Camera`
    /// start with `camera.`, and those of `SoundInstance` with `sound.`.
    pub call: &'static str,
    /// Its arguments, as the typings describe them. `playSound` ends with an id for the sound,
    /// which the cues of its `SoundInstance` start with.
    pub args: Vec<Datum>,
}

impl Cue {
    /// A chat message, as from `sendMessage`.
    pub fn message(audience: Audience, text: impl Into<Name>) -> Self {
        Self { audience, call: "sendMessage", args: vec![text.into().into()] }
    }

    /// The first argument as [plain text](Datum::plain_text).
    pub fn text(&self) -> String {
        self.args.first().map(Datum::plain_text).unwrap_or_default()
    }
}
