//! Calls that only show something.

use serde_json::{Value, json};

use super::{Datum, DimensionId, EntityId, Name, Record, Vec3};

/// Who a [`Cue`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Audience {
    /// Every player.
    Everyone,
    /// The players in a dimension.
    Dimension(DimensionId),
    /// One entity, as a rule a player.
    Entity(EntityId),
}

/// A script's call that shows something and changes nothing: a message, sound, particle or title.
///
/// Match on its [`kind`](Self::kind) for the cues that every server must handle.
///
/// ```
/// use beforehand::host::{Audience, Cue, CueKind};
///
/// let cue = Cue::message(Audience::Everyone, "Hello");
/// let CueKind::Message(message) = cue.kind() else { unreachable!() };
/// assert_eq!(message.to_json(), r#"{"rawtext":[{"text":"Hello"}]}"#);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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

/// What a [`Cue`] shows. A method and the command that does the same give the same kind.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum CueKind<'a> {
    /// A line in the chat.
    Message(RawText<'a>),
    /// Large text in the middle of the screen. An empty title clears it.
    Title {
        /// The title.
        text: RawText<'a>,
        /// The smaller line below it.
        subtitle: Option<RawText<'a>>,
        /// How long it shows, if that is to change.
        times: Option<TitleTimes>,
    },
    /// A new line below the title.
    Subtitle(RawText<'a>),
    /// Text above the hotbar.
    ActionBar(RawText<'a>),
    /// How long later titles show.
    TitleTimes(TitleTimes),
    /// A sound starts.
    Sound {
        /// Its name in a resource pack, such as `random.orb`.
        id: &'a str,
        /// Where it is, or `None` for at the player.
        location: Option<Vec3>,
        /// 1 is normal.
        volume: f32,
        /// 1 is normal.
        pitch: f32,
    },
    /// The sound with this name stops, or every sound if there is no name.
    StopSound(Option<&'a str>),
    /// A particle effect starts.
    Particle {
        /// Its name, such as `minecraft:heart_particle`.
        id: &'a str,
        /// Where it is.
        location: Vec3,
        /// The values of its Molang variables, by name.
        variables: Option<&'a Record>,
    },
    /// Anything else. [`Cue::call`] and [`Cue::args`] say what.
    Other,
}

/// How long a title shows, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TitleTimes {
    /// While it appears.
    pub fade_in: u32,
    /// While it is fully shown.
    pub stay: u32,
    /// While it disappears.
    pub fade_out: u32,
}

/// Text for a player: a string, a `RawMessage`, or an array of those.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RawText<'a>(&'a Datum);

impl RawText<'_> {
    /// The text with its translation keys left as they are.
    pub fn to_plain(self) -> String {
        self.0.plain_text()
    }

    /// The `{"rawtext": […]}` object that clients translate and show.
    pub fn to_json(self) -> String {
        let part = |part: &Datum| match part {
            Datum::Text(text) => json!({ "text": text.as_str() }),
            _ => to_json(part),
        };
        let object = match self.0 {
            Datum::List(parts) => json!({ "rawtext": Value::from_iter(parts.iter().map(part)) }),
            whole if whole.field("rawtext").is_some() => to_json(whole),
            only => json!({ "rawtext": [part(only)] }),
        };
        object.to_string()
    }
}

fn to_json(part: &Datum) -> Value {
    match part {
        Datum::List(items) => items.iter().map(to_json).collect(),
        Datum::Record(record) => {
            let given = record.0.iter().filter(|(_, value)| *value != Datum::Undefined);
            given.map(|(name, value)| (name.as_str(), to_json(value))).collect()
        }
        _ => part.to_string().into(),
    }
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

    /// What it shows, with typed arguments.
    pub fn kind(&self) -> CueKind<'_> {
        match (self.call, &self.args[..]) {
            ("sendMessage", [text, ..]) => CueKind::Message(RawText(text)),
            ("updateSubtitle", [text, ..]) => CueKind::Subtitle(RawText(text)),
            ("setActionBar", [text, ..]) => CueKind::ActionBar(RawText(text)),
            ("setTitle", [text, ..]) => {
                let ticks = ["fadeInDuration", "stayDuration", "fadeOutDuration"];
                CueKind::Title {
                    text: RawText(text),
                    subtitle: self.option("subtitle").map(RawText),
                    times: title_times(ticks.map(|name| self.option(name))),
                }
            }
            ("titleTimes", [fade_in, stay, fade_out]) => {
                title_times([fade_in, stay, fade_out].map(Some))
                    .map_or(CueKind::Other, CueKind::TitleTimes)
            }
            ("playSound", [Datum::Text(id), rest @ ..]) => {
                let factor = |name| self.option(name).and_then(Datum::number).unwrap_or(1.0) as f32;
                let location = match self.option("location").or(rest.first()) {
                    Some(Datum::Vector(location)) => Some(*location),
                    _ => None,
                };
                CueKind::Sound { id, location, volume: factor("volume"), pitch: factor("pitch") }
            }
            ("stopSound", [Datum::Text(id), ..]) => CueKind::StopSound(Some(id)),
            ("stopAllSounds", _) => CueKind::StopSound(None),
            ("spawnParticle", [Datum::Text(id), Datum::Vector(location), rest @ ..]) => {
                let variables = match rest {
                    [Datum::Record(variables)] => Some(&**variables),
                    _ => None,
                };
                CueKind::Particle { id, location: *location, variables }
            }
            _ => CueKind::Other,
        }
    }

    /// A field of the options, which come somewhere after the first argument.
    fn option(&self, name: &str) -> Option<&Datum> {
        let field = self.args.iter().skip(1).find_map(|options| options.field(name));
        field.filter(|value| **value != Datum::Undefined)
    }
}

fn title_times(ticks: [Option<&Datum>; 3]) -> Option<TitleTimes> {
    let [fade_in, stay, fade_out] = ticks.map(|ticks| Some(ticks?.number()? as u32));
    Some(TitleTimes { fade_in: fade_in?, stay: stay?, fade_out: fade_out? })
}
