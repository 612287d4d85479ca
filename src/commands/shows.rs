//! Commands that only show something, or whose effect has no model. They reach the host as cues.

use super::entities::for_each;
use super::messages::showing;
use super::prelude::*;
use crate::host::{Audience, Datum, Record};

/// A command whose cue has its name, and the rest of its line as the one argument.
#[derive(Clone, Copy)]
pub(super) struct Recorded {
    name: &'static str,
    /// How many words come before the players that it is for, if it names any.
    targets_after: Option<u8>,
}

pub(super) fn recorded(name: &str) -> Option<Recorded> {
    const ALL: &[(&str, Option<u8>)] = &[
        ("ability", Some(0)),
        ("camera", Some(0)),
        ("camerashake", Some(1)),
        ("dialogue", None),
        ("music", None),
        ("recipe", Some(1)),
    ];
    let &(name, targets_after) = ALL.iter().find(|(own, _)| *own == name)?;
    Some(Recorded { name, targets_after })
}

impl Recorded {
    pub fn parse(self, reader: &mut CommandReader) -> Result<Run> {
        let args = vec![Datum::from(Name::new(reader.remaining()))];
        let Some(words) = self.targets_after else {
            reader.text()?;
            reader.rest();
            return runs(move |shell, _| {
                shell.show(Audience::Everyone, self.name, args.clone());
                Ok(1)
            });
        };
        (0..words).try_for_each(|_| reader.text().map(drop))?;
        let targets = reader.selector_or_source()?;
        reader.rest();
        showing(targets, self.name, move |_, _, _| Ok(args.clone()))
    }
}

pub(super) fn play_sound(reader: &mut CommandReader) -> Result<Run> {
    let (sound, targets) = (reader.text()?, reader.selector_or_source()?);
    let position = reader.optional(CommandReader::position)?.unwrap_or(Position::HERE);
    let [volume, pitch, _least_volume] = [(); 3].map(|()| reader.attempt(CommandReader::float));
    showing(targets, "playSound", move |_, source, _| {
        let options = Record::default()
            .with("location", position.resolve(source))
            .with("volume", volume.unwrap_or(1.0))
            .with("pitch", pitch.unwrap_or(1.0));
        Ok(vec![sound.clone().into(), options.into()])
    })
}

pub(super) fn stop_sound(reader: &mut CommandReader) -> Result<Run> {
    let (targets, sound) = (reader.selector()?, reader.optional(CommandReader::text)?);
    let call = if sound.is_some() { "stopSound" } else { "stopAllSounds" };
    showing(targets, call, move |_, _, _| Ok(sound.iter().cloned().map(Datum::from).collect()))
}

pub(super) fn particle(reader: &mut CommandReader) -> Result<Run> {
    let (effect, position) = (reader.text()?, reader.optional(CommandReader::position)?);
    runs(move |shell, source| {
        let args =
            vec![effect.clone().into(), position.unwrap_or(Position::HERE).resolve(source).into()];
        shell.show(Audience::Dimension(source.dimension), "spawnParticle", args);
        Ok(1)
    })
}

pub(super) fn play_animation(reader: &mut CommandReader) -> Result<Run> {
    let (targets, animation) = (reader.selector()?, reader.text()?);
    let options = Record::default()
        .with("nextState", reader.optional(CommandReader::text)?)
        .with("blendOutTime", reader.optional(CommandReader::float)?)
        .with("stopExpression", reader.optional(CommandReader::text)?)
        .with("controller", reader.optional(CommandReader::text)?);
    let args = vec![Datum::from(animation), options.into()];
    for_each(targets, move |shell, id| {
        shell.show(Audience::Entity(id), "playAnimation", args.clone());
        Ok(true)
    })
}
