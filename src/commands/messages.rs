//! Commands that carry text: chat, titles and script events.

use serde_json::{Map, Value};

use super::prelude::*;
use super::scoreboard::Holders;
use crate::host::{Audience, Datum, Event, Record};
use crate::limits::MAX_SCRIPT_EVENT_BYTES;
use crate::{Error, ErrorKind};

/// Text as it was written. Selectors and scores in it are filled in for each reader.
pub(super) enum Message {
    /// Words, with the selectors among them.
    Plain(Vec<Part>),
    /// The JSON of `tellraw` and `titleraw`.
    Raw(Value),
}

pub(super) enum Part {
    Words(Name),
    Names(Box<Selector>),
}

impl CommandReader<'_> {
    /// The rest of the line. An `@` that starts no selector is text like any other.
    pub fn message(&mut self) -> Result<Message> {
        if self.is_done() {
            return Err(self.unexpected());
        }
        let (mut parts, mut rest) = (Vec::new(), self.rest());
        let mut searched = 0;
        while let Some(at) = rest[searched..].find('@').map(|found| searched + found) {
            let (before, candidate) = rest.split_at(at);
            searched = at + 1;
            if before.ends_with(char::is_alphanumeric) {
                continue;
            }
            let mut reader = CommandReader::new(candidate, self.vocabulary);
            match reader.selector() {
                Ok(selector) => {
                    let written = &candidate[..candidate.len() - reader.remaining().len()];
                    parts.extend([Part::Words(Name::new(before)), Part::Names(selector.into())]);
                    (rest, searched) = (&candidate[written.trim_end().len()..], 0);
                }
                // Going on from where it failed keeps the search linear.
                Err(_) => searched = searched.max(rest.len() - reader.remaining().len()),
            }
        }
        parts.push(Part::Words(Name::new(rest)));
        Ok(Message::Plain(parts))
    }

    pub fn raw_message(&mut self) -> Result<Message> {
        let object = self.json()?;
        if !object.get("rawtext").is_some_and(Value::is_array) {
            let message = "Syntax error in JSON: the message has no \"rawtext\" array";
            return Err(Error::new(ErrorKind::Syntax, message));
        }
        Ok(Message::Raw(object.into()))
    }
}

impl Shell<'_, '_> {
    fn names(&mut self, selector: &Selector, source: &CommandSource) -> Result<String> {
        let found = self.select(selector, source)?;
        let names = found.into_iter().map(|id| self.name_of(id)).collect::<Vec<_>>().join(", ");
        self.spend(names.len()).map(|()| names)
    }

    /// A message as `reader` sees it.
    pub fn compose(
        &mut self,
        message: &Message,
        source: &CommandSource,
        reader: Option<EntityId>,
    ) -> Result<Datum> {
        let parts = match message {
            Message::Plain(parts) => parts,
            Message::Raw(json) => return self.fill_in(json, source, reader),
        };
        let mut text = String::new();
        for part in parts {
            match part {
                Part::Words(words) => text += words,
                Part::Names(selector) => text += &self.names(selector, source)?,
            }
        }
        self.spend(text.len()).map(|()| text.into())
    }

    /// The JSON parser bounds the depth of this recursion.
    fn fill_in(
        &mut self,
        json: &Value,
        source: &CommandSource,
        reader: Option<EntityId>,
    ) -> Result<Datum> {
        self.spend(Self::WRITE_STEPS + json.as_str().map_or(0, str::len))?;
        Ok(match json {
            Value::Null => Datum::Undefined,
            Value::Bool(flag) => (*flag).into(),
            Value::Number(number) => number.as_f64().into(),
            Value::String(text) => Name::new(text).into(),
            Value::Array(items) => {
                let items = items.iter().map(|item| self.fill_in(item, source, reader));
                items.collect::<Result<Vec<_>>>()?.into()
            }
            Value::Object(fields) => match self.looked_up(fields, source, reader)? {
                Some(text) => Record::default().with("text", text).into(),
                None => {
                    let field = |(key, value): (&String, _)| {
                        Ok((Name::new(key), self.fill_in(value, source, reader)?))
                    };
                    Record(fields.iter().map(field).collect::<Result<_>>()?).into()
                }
            },
        })
    }

    /// The text of a `selector` or `score` part. The score of `*` is the reader's own.
    fn looked_up(
        &mut self,
        fields: &Map<String, Value>,
        source: &CommandSource,
        reader: Option<EntityId>,
    ) -> Result<Option<String>> {
        if let Some(written) = fields.get("selector").and_then(Value::as_str) {
            let selector = self.selector_in(written)?;
            return self.names(&selector, source).map(Some);
        }
        let field = |key| fields.get("score")?.get(key)?.as_str();
        let (Some(name), Some(objective)) = (field("name"), field("objective")) else {
            return Ok(None);
        };
        let (holder, source) = match name {
            "*" => (Selector::source(), CommandSource { entity: reader, ..*source }),
            _ => (self.selector_in(name)?, *source),
        };
        let scores = self.scores(&Holders(Some(holder)), objective, &source)?;
        Ok(Some(scores.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")))
    }

    /// A selector in a JSON string, where a name needs no quotes.
    fn selector_in(&mut self, written: &str) -> Result<Selector> {
        self.spend(written.len())?;
        match written.starts_with('@') {
            true => self.reading(written, |reader| reader.selector()),
            false => Ok(Selector::named(Name::new(written))),
        }
    }

    fn sender(&self, source: &CommandSource) -> Name {
        source.entity.map_or(Name::fixed("Server"), |id| self.name_of(id))
    }
}

/// Sends everyone a line that `format` makes of the sender's name and the message.
fn announcing(message: Message, format: fn(Name, Datum) -> String) -> Result<Run> {
    runs(move |shell, source| {
        let line = format(shell.sender(source), shell.compose(&message, source, None)?);
        shell.show(Audience::Everyone, "sendMessage", vec![line.into()]);
        Ok(1)
    })
}

pub(super) fn say(reader: &mut CommandReader) -> Result<Run> {
    announcing(reader.message()?, |sender, text| format!("[{sender}] {text}"))
}

pub(super) fn me(reader: &mut CommandReader) -> Result<Run> {
    announcing(reader.message()?, |sender, text| format!("* {sender} {text}"))
}

/// Shows each of some players the cue whose arguments `args` makes for them.
pub(super) fn showing(
    targets: Selector,
    call: &'static str,
    args: impl Fn(&mut Shell, &CommandSource, EntityId) -> Result<Vec<Datum>> + 'static,
) -> Result<Run> {
    runs(move |shell, source| {
        let players = shell.players(&targets, source)?;
        shell.each(players, |shell, player| {
            let args = args(shell, source, player)?;
            shell.show(Audience::Entity(player), call, args);
            Ok(true)
        })
    })
}

fn sending(targets: Selector, call: &'static str, message: Message) -> Result<Run> {
    showing(targets, call, move |shell, source, player| {
        Ok(vec![shell.compose(&message, source, Some(player))?])
    })
}

pub(super) fn tell(reader: &mut CommandReader) -> Result<Run> {
    let (targets, message) = (reader.selector()?, reader.message()?);
    showing(targets, "sendMessage", move |shell, source, _| {
        let (sender, text) = (shell.sender(source), shell.compose(&message, source, None)?);
        Ok(vec![format!("{sender} whispers to you: {text}").into()])
    })
}

pub(super) fn tell_raw(reader: &mut CommandReader) -> Result<Run> {
    sending(reader.selector()?, "sendMessage", reader.raw_message()?)
}

/// `title` and `titleraw`, which differ in how they read the text.
pub(super) fn title(
    reader: &mut CommandReader,
    text: fn(&mut CommandReader) -> Result<Message>,
) -> Result<Run> {
    let targets = reader.selector()?;
    if reader.keyword("clear") || reader.keyword("reset") {
        // An empty title is how scripts clear it.
        return showing(targets, "setTitle", |_, _, _| Ok(vec!["".into()]));
    }
    if reader.keyword("times") {
        let ticks = [reader.int()?, reader.int()?, reader.int()?].map(Datum::from);
        return showing(targets, "titleTimes", move |_, _, _| Ok(ticks.to_vec()));
    }
    let places =
        [("title", "setTitle"), ("subtitle", "updateSubtitle"), ("actionbar", "setActionBar")];
    sending(targets, reader.choice(&places)?, text(reader)?)
}

pub(super) fn script_event(reader: &mut CommandReader) -> Result<Run> {
    let (id, message) = (reader.text()?, Name::new(reader.rest()));
    runs(move |shell, source| {
        if !id.has_own_namespace() || message.len() > MAX_SCRIPT_EVENT_BYTES {
            return Ok(0);
        }
        let event = Event::new("scriptEventReceive")
            .with("id", id.clone())
            .with("message", message.clone())
            .with("sourceType", source.kind())
            .with("sourceEntity", source.entity);
        shell.stages.log().record(event);
        Ok(1)
    })
}
